package hordeflow.runtime.wire;

public final class Status {
    public String backEnd = "";
    public long zombies;
    public long hunters;
    public long clinging;
    public long fields;
    public long breaches;
    public long sections;
    public long mirrorBytes;
    public long fieldBytes;
    public long solves;
    public long solveMicros;
    public long lastSolveMicros;
    public long broken;
    public long placed;
    public long standing;
}
