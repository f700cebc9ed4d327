package hordeflow.runtime;

import hordeflow.runtime.wire.Limits;

/** Packs the coordinates of a block or a section into a key: 26 bits each for x and z, and 12 for y. */
final class PackedPos {
    /** A key can hold a y that is at most this far from zero. */
    static final int MAX_Y = 2047;

    private PackedPos() {}

    /** Returns true if the library accepts this position. It returns false for NaN. */
    static boolean inWorld(double x, double y, double z) {
        return Math.abs(x) <= Limits.MAX_COORDINATE
                && Math.abs(y) <= Limits.MAX_COORDINATE
                && Math.abs(z) <= Limits.MAX_COORDINATE;
    }

    static long key(int x, int y, int z) {
        return ((long) x << 38) | ((z & 0x3FF_FFFFL) << 12) | (y & 0xFFFL);
    }

    static int x(long key) {
        return (int) (key >> 38);
    }

    static int y(long key) {
        return (int) (key << 52 >> 52);
    }

    static int z(long key) {
        return (int) (key << 26 >> 38);
    }
}
