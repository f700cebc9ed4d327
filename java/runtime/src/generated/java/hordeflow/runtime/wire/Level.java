// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Level implements Message<Level> {
    public int minY;
    public int maxY;
    public boolean griefing;
    public float tickMillis;
    public int simulationDistance;
    public boolean hasDayTime;
    public long dayTime;
    public boolean spawnsMonsters;
    public Weather weather = Weather.CLEAR;

    @Override
    public void write(Output out) {
        out.putSigned(minY);
        out.putSigned(maxY);
        out.putBoolean(griefing);
        out.putFloat(tickMillis);
        out.putUnsigned(simulationDistance);
        out.putBoolean(hasDayTime);
        if (hasDayTime) {
            out.putUnsignedLong(dayTime);
        }
        out.putBoolean(spawnsMonsters);
        out.putUnsigned(weather.ordinal());
    }

    @Override
    public void read(Input in) {
        minY = in.getSigned();
        maxY = in.getSigned();
        griefing = in.getBoolean();
        tickMillis = in.getFloat();
        simulationDistance = in.getUnsigned();
        hasDayTime = in.getBoolean();
        if (hasDayTime) {
            dayTime = in.getUnsignedLong();
        }
        spawnsMonsters = in.getBoolean();
        weather = Weather.read(in);
    }

    @Override
    public void set(Level other) {
        minY = other.minY;
        maxY = other.maxY;
        griefing = other.griefing;
        tickMillis = other.tickMillis;
        simulationDistance = other.simulationDistance;
        hasDayTime = other.hasDayTime;
        if (hasDayTime) {
            dayTime = other.dayTime;
        }
        spawnsMonsters = other.spawnsMonsters;
        weather = other.weather;
    }
}
