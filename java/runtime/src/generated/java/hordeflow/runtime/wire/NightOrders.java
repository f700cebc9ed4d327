// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class NightOrders implements Message<NightOrders> {
    public boolean hasState;
    public final NightState state = new NightState();
    public final Rows<Horn> horns = new Rows<Horn>(Horn::new);
    public final Rows<Cue> cues = new Rows<Cue>(Cue::new);
    public final Rows<Spawn> spawns = new Rows<Spawn>(Spawn::new);

    @Override
    public void write(Output out) {
        out.putBoolean(hasState);
        if (hasState) {
            state.write(out);
        }
        horns.write(out);
        cues.write(out);
        spawns.write(out);
    }

    @Override
    public void read(Input in) {
        hasState = in.getBoolean();
        if (hasState) {
            state.read(in);
        }
        horns.read(in);
        cues.read(in);
        spawns.read(in);
    }

    @Override
    public void set(NightOrders other) {
        hasState = other.hasState;
        if (hasState) {
            state.set(other.state);
        }
        horns.set(other.horns);
        cues.set(other.cues);
        spawns.set(other.spawns);
    }
}
