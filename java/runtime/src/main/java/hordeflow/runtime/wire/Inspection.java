package hordeflow.runtime.wire;

public final class Inspection {
    public Activity activity = Activity.IDLE;
    public String reason = "";
    public boolean hasPrey;
    public int prey;
    public boolean hasField;
    public int field;
    public boolean hasCost;
    public int cost;
}
