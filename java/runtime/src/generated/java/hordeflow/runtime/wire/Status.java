// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Status implements Message<Status> {
    public String backEnd = "";
    public long zombies;
    public long hunters;
    public long offscreen;
    public long clinging;
    public long resting;
    public long fields;
    public long breaches;
    public long sections;
    public long mirrorBytes;
    public long fieldBytes;
    public long solving;
    public boolean writing;
    public long solves;
    public long solveMicros;
    public long lastSolveMicros;
    public long usualSolveMicros;
    public long broken;
    public long placed;
    public long standing;
    public boolean purging;
    public final it.unimi.dsi.fastutil.objects.ObjectArrayList<String> digBans = new it.unimi.dsi.fastutil.objects.ObjectArrayList<String>();
    public final it.unimi.dsi.fastutil.objects.ObjectArrayList<String> caps = new it.unimi.dsi.fastutil.objects.ObjectArrayList<String>();
    public int day;
    public String stage = "";
    public final Rows<StageView> stages = new Rows<StageView>(StageView::new);
    public boolean hordeNight;
    public int wave;
    public int waves;
    public int reserve;
    public boolean reserveIsHeld;
    public final Rows<SparedPlayer> sparedPlayers = new Rows<SparedPlayer>(SparedPlayer::new);
    public boolean hasNextNight;
    public int nextNight;

    @Override
    public void write(Output out) {
        out.putString(backEnd);
        out.putUnsignedLong(zombies);
        out.putUnsignedLong(hunters);
        out.putUnsignedLong(offscreen);
        out.putUnsignedLong(clinging);
        out.putUnsignedLong(resting);
        out.putUnsignedLong(fields);
        out.putUnsignedLong(breaches);
        out.putUnsignedLong(sections);
        out.putUnsignedLong(mirrorBytes);
        out.putUnsignedLong(fieldBytes);
        out.putUnsignedLong(solving);
        out.putBoolean(writing);
        out.putUnsignedLong(solves);
        out.putUnsignedLong(solveMicros);
        out.putUnsignedLong(lastSolveMicros);
        out.putUnsignedLong(usualSolveMicros);
        out.putUnsignedLong(broken);
        out.putUnsignedLong(placed);
        out.putUnsignedLong(standing);
        out.putBoolean(purging);
        out.putUnsigned(digBans.size());
        for (int i = 0; i < digBans.size(); i++) {
            out.putString(digBans.get(i));
        }
        out.putUnsigned(caps.size());
        for (int i = 0; i < caps.size(); i++) {
            out.putString(caps.get(i));
        }
        out.putUnsigned(day);
        out.putString(stage);
        stages.write(out);
        out.putBoolean(hordeNight);
        out.putUnsigned(wave);
        out.putUnsigned(waves);
        out.putUnsigned(reserve);
        out.putBoolean(reserveIsHeld);
        sparedPlayers.write(out);
        out.putBoolean(hasNextNight);
        if (hasNextNight) {
            out.putUnsigned(nextNight);
        }
    }

    @Override
    public void read(Input in) {
        backEnd = in.getString();
        zombies = in.getUnsignedLong();
        hunters = in.getUnsignedLong();
        offscreen = in.getUnsignedLong();
        clinging = in.getUnsignedLong();
        resting = in.getUnsignedLong();
        fields = in.getUnsignedLong();
        breaches = in.getUnsignedLong();
        sections = in.getUnsignedLong();
        mirrorBytes = in.getUnsignedLong();
        fieldBytes = in.getUnsignedLong();
        solving = in.getUnsignedLong();
        writing = in.getBoolean();
        solves = in.getUnsignedLong();
        solveMicros = in.getUnsignedLong();
        lastSolveMicros = in.getUnsignedLong();
        usualSolveMicros = in.getUnsignedLong();
        broken = in.getUnsignedLong();
        placed = in.getUnsignedLong();
        standing = in.getUnsignedLong();
        purging = in.getBoolean();
        digBans.clear();
        for (int left = in.getUnsigned(); left > 0; left--) {
            digBans.add(in.getString());
        }
        caps.clear();
        for (int left = in.getUnsigned(); left > 0; left--) {
            caps.add(in.getString());
        }
        day = in.getUnsigned();
        stage = in.getString();
        stages.read(in);
        hordeNight = in.getBoolean();
        wave = in.getUnsigned();
        waves = in.getUnsigned();
        reserve = in.getUnsigned();
        reserveIsHeld = in.getBoolean();
        sparedPlayers.read(in);
        hasNextNight = in.getBoolean();
        if (hasNextNight) {
            nextNight = in.getUnsigned();
        }
    }

    @Override
    public void set(Status other) {
        backEnd = other.backEnd;
        zombies = other.zombies;
        hunters = other.hunters;
        offscreen = other.offscreen;
        clinging = other.clinging;
        resting = other.resting;
        fields = other.fields;
        breaches = other.breaches;
        sections = other.sections;
        mirrorBytes = other.mirrorBytes;
        fieldBytes = other.fieldBytes;
        solving = other.solving;
        writing = other.writing;
        solves = other.solves;
        solveMicros = other.solveMicros;
        lastSolveMicros = other.lastSolveMicros;
        usualSolveMicros = other.usualSolveMicros;
        broken = other.broken;
        placed = other.placed;
        standing = other.standing;
        purging = other.purging;
        digBans.clear();
        digBans.addAll(other.digBans);
        caps.clear();
        caps.addAll(other.caps);
        day = other.day;
        stage = other.stage;
        stages.set(other.stages);
        hordeNight = other.hordeNight;
        wave = other.wave;
        waves = other.waves;
        reserve = other.reserve;
        reserveIsHeld = other.reserveIsHeld;
        sparedPlayers.set(other.sparedPlayers);
        hasNextNight = other.hasNextNight;
        if (hasNextNight) {
            nextNight = other.nextNight;
        }
    }
}
