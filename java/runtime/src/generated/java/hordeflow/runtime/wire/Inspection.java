// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Inspection implements Message<Inspection> {
    public Activity activity = Activity.IDLE;
    public String reason = "";
    public final Rows<Clause> clauses = new Rows<Clause>(Clause::new);
    public final Rows<Clause> approach = new Rows<Clause>(Clause::new);
    public boolean hasPrey;
    public int prey;
    public boolean hasField;
    public int field;
    public boolean hasCost;
    public int cost;
    public String state = "";
    public float threat;
    public String group = "";
    public int groupSize;
    public String role = "";

    @Override
    public void write(Output out) {
        out.putUnsigned(activity.ordinal());
        out.putString(reason);
        clauses.write(out);
        approach.write(out);
        out.putBoolean(hasPrey);
        if (hasPrey) {
            out.putUnsigned(prey);
        }
        out.putBoolean(hasField);
        if (hasField) {
            out.putUnsigned(field);
        }
        out.putBoolean(hasCost);
        if (hasCost) {
            out.putUnsigned(cost);
        }
        out.putString(state);
        out.putFloat(threat);
        out.putString(group);
        out.putUnsigned(groupSize);
        out.putString(role);
    }

    @Override
    public void read(Input in) {
        activity = Activity.read(in);
        reason = in.getString();
        clauses.read(in);
        approach.read(in);
        hasPrey = in.getBoolean();
        if (hasPrey) {
            prey = in.getUnsigned();
        }
        hasField = in.getBoolean();
        if (hasField) {
            field = in.getUnsigned();
        }
        hasCost = in.getBoolean();
        if (hasCost) {
            cost = in.getUnsigned();
        }
        state = in.getString();
        threat = in.getFloat();
        group = in.getString();
        groupSize = in.getUnsigned();
        role = in.getString();
    }

    @Override
    public void set(Inspection other) {
        activity = other.activity;
        reason = other.reason;
        clauses.set(other.clauses);
        approach.set(other.approach);
        hasPrey = other.hasPrey;
        if (hasPrey) {
            prey = other.prey;
        }
        hasField = other.hasField;
        if (hasField) {
            field = other.field;
        }
        hasCost = other.hasCost;
        if (hasCost) {
            cost = other.cost;
        }
        state = other.state;
        threat = other.threat;
        group = other.group;
        groupSize = other.groupSize;
        role = other.role;
    }
}
