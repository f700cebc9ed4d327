package hordeflow.fabric.gametest;

import hordeflow.fabric.HordeServer;
import hordeflow.runtime.Session;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.entity.Mob;

/**
 * Checks that the horde changes nothing. The time counts only from when the horde has begun, since the test would prove
 * nothing otherwise.
 */
final class NoChangeCheck {
    private static final int QUIET_TICKS = 600;

    /** The time limit of such a test, which includes time for the horde to begin. */
    static final int MAX_TICKS = QUIET_TICKS + 200;

    private final BooleanSupplier begun;
    private int ticks;

    NoChangeCheck(BooleanSupplier begun) {
        this.begun = begun;
    }

    /** Returns a check that begins once the engine has solved a field for this zombie. */
    static NoChangeCheck against(Mob zombie) {
        Session<?, ?> session =
                Objects.requireNonNull(HordeServer.dimensionOf(zombie.level())).session();
        return new NoChangeCheck(() -> session.inspect(zombie.getId())
                .join()
                .filter(hunt -> hunt.hasField
                        && session.fields().join().stream()
                                .anyMatch(field -> field.id == hunt.field && field.generation > 0))
                .isPresent());
    }

    void thenCheck(GameTestHelper test, Runnable check) {
        test.succeedWhen(() -> {
            test.assertTrue(ticks > 0 || begun.getAsBoolean(), "the horde never began");
            ticks++;
            test.assertTrue(ticks > QUIET_TICKS, "the horde began too late");
            check.run();
        });
    }
}
