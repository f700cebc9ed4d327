// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class NightState implements Message<NightState> {
    public NightPhase phase = NightPhase.OFF;
    public int wave;
    public int waves;
    public boolean forbidsSleep;
    public final Rows<NightBar> bars = new Rows<NightBar>(NightBar::new);

    @Override
    public void write(Output out) {
        out.putUnsigned(phase.ordinal());
        out.putUnsigned(wave);
        out.putUnsigned(waves);
        out.putBoolean(forbidsSleep);
        bars.write(out);
    }

    @Override
    public void read(Input in) {
        phase = NightPhase.read(in);
        wave = in.getUnsigned();
        waves = in.getUnsigned();
        forbidsSleep = in.getBoolean();
        bars.read(in);
    }

    @Override
    public void set(NightState other) {
        phase = other.phase;
        wave = other.wave;
        waves = other.waves;
        forbidsSleep = other.forbidsSleep;
        bars.set(other.bars);
    }
}
