// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

import java.util.Set;

public final class Limits {
    public static final int DRIVE_LIFETIME = 30;
    public static final int REST_PERIOD = 10;
    public static final int WAKE_TICKS = 3;
    public static final int QUIET_PERIOD = 10;
    public static final int UPDATE_REACH = 2;
    public static final int PILLAR_TIMEOUT_TICKS = 20;
    public static final int CALMING_DISTANCE = 2;
    public static final int STARTUP_TICKS = 100;
    public static final int STARTUP_CHANGES = 65536;
    public static final int LONGEST_FORM = 16384;
    public static final int MAX_COORDINATE = 32000000;
    public static final int MAX_BLOCK_Y = 2047;
    public static final int MAX_STATE = 4194303;
    public static final int MAX_QUERY_CELLS = 65536;
    public static final double REST_SPEED = 0.003;
    public static final double PERCH_SNAP = 2.5;
    public static final double EDIT_REACH = 4.5;
    public static final double LEVEL_BONUS = 0.1;
    public static final double MAX_SIZE = 64.0;
    public static final double MAX_SHAPE = 8.0;
    public static final double MAX_SPEED = 100.0;
    public static final double MAX_NOISE_RADIUS = 512.0;
    public static final Set<String> EMPTY_CONTAINER_KEYS = Set.of("cooking_time_spent", "cooking_total_time", "lit_time_remaining", "lit_total_time", "speed_multiplier", "TransferCooldown");

    private Limits() {}
}
