package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import doubles.Log;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.Blocks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Tests the callers that can receive nothing after a command has returned: a remote console, and
 * {@code /execute store}.
 */
final class ScriptingTest extends ServerTest {
    private static final String FAILED = "failed";

    private static WaitBudget budget() {
        return HordeServer.running().orElseThrow().waitBudget();
    }

    @BeforeEach
    void allowForALoadedMachine() {
        budget().allowance = Duration.ofMinutes(1);
    }

    private String overRcon(String command) {
        CommandSourceStack console = new CommandSourceStack(level, null);
        console.name = "Rcon";
        assertDoesNotThrow(() -> console.perform(command));
        Log.PROBLEMS.removeAll(console.refused);
        return String.join("", console.said) + String.join("", console.refused);
    }

    private Object stored(String command) {
        List<Object> results = new ArrayList<>();
        CommandSourceStack function = new CommandSourceStack(level, null);
        function.callback = (success, result) -> results.add(success ? result : FAILED);
        assertDoesNotThrow(() -> function.perform(command));
        Log.PROBLEMS.removeAll(function.refused);
        return results.getFirst();
    }

    /** Holds the engine's thread until the future is completed. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private CompletableFuture<Boolean> stallEngine() {
        CompletableFuture<Boolean> gate = new CompletableFuture<>();
        Thread here = Thread.currentThread();
        AtomicBoolean answeredTooSoon = new AtomicBoolean();
        do {
            dimension().session().clings().thenRun(() -> {
                if (Thread.currentThread().equals(here)) {
                    answeredTooSoon.set(true);
                } else {
                    gate.join();
                }
            });
        } while (answeredTooSoon.getAndSet(false));
        return gate;
    }

    @Test
    void aRemoteConsoleHasEachAnswerWhenItsCommandReturns() {
        siege(Blocks.STONE);
        tickUntil("cracks", () -> !level.cracks.isEmpty());
        assertMentions("is digging", overRcon("horde inspect"));
        assertMentions("% through", overRcon("horde breach"));
        assertMentions("navSpeed", overRcon("horde config set navSpeed 1.5"));
        assertMentions("navSpeed", overRcon("horde config get navSped"));
        assertMentions("no change by zombies at 3 65 0", overRcon("horde log 3 65 0"));
        assertMentions("nothing to undo", overRcon("horde undo 10"));
        assertMentions("Made a noise at", overRcon("horde decoy"));
        assertMentions("It is day 1", overRcon("horde stage"));
        assertMentions("has no stages", overRcon("horde stage set calm"));
        assertMentions("the world's days again", overRcon("horde stage reset"));
        assertMentions("not a horde night", overRcon("horde night end"));
        assertMentions("The purge is complete", overRcon("horde purge"));
    }

    @Test
    void aRemoteConsoleGetsEachLineOnALineOfItsOwn() {
        assertEquals(run("horde status").said, overRcon("horde status").lines().toList());
    }

    @Test
    void aStoredResultCountsWhatTheCommandFound() {
        ServerPlayer prey = siege(Blocks.DIRT);
        tickUntil("cracks", () -> !level.cracks.isEmpty());
        assertEquals(1, stored("horde breach"));
        tickUntil("a bite", () -> bitten(prey));
        List.copyOf(level.entities).forEach(level::remove);
        tick(3);
        assertEquals(List.of(1, 0), List.of(stored("horde log 0 65 0"), stored("horde log 3 65 0")));
        assertEquals(List.of(2, 2), List.of(stored("horde undo 10"), stored("horde purge")));
        tickUntil("the end of the purge", () -> stored("horde purge").equals(0));
    }

    @Test
    void aRefusalIsStoredAsAFailure() {
        for (String command : List.of(
                "horde resume", "horde undo 10", "horde breach 0 70 0", "horde config get nothing", "horde inspect")) {
            assertEquals(FAILED, stored(command), command);
        }
    }

    @Test
    void aBusyEngineHoldsUpNoPlayerAndFailsAScriptButCarriesBothOut() {
        CommandSourceStack console = new CommandSourceStack(level, null);
        CompletableFuture<Boolean> gate = stallEngine();
        try {
            assertDoesNotThrow(() -> console.perform("horde config set flowMargin 30"));
            assertEquals(List.of(List.of(), List.of()), List.of(console.said, console.refused));
            budget().allowance = Duration.ofMillis(10);
            assertMentions("too busy", overRcon("horde config set navSpeed 1.5"));
            assertEquals(FAILED, stored("horde breach"));
        } finally {
            gate.complete(true);
        }
        settle();
        assertEquals(List.of("30", "1.5"), List.of(option("flowMargin"), option("navSpeed")));
    }

    @Test
    void allCommandsShareOneAllowance() {
        budget().allowance = Duration.ofMillis(10);
        List<Long> timeouts = new ArrayList<>();
        CompletableFuture<Boolean> never = new CompletableFuture<>() {
            @Override
            public Boolean get(long timeout, TimeUnit unit)
                    throws InterruptedException, ExecutionException, TimeoutException {
                timeouts.add(timeout);
                return super.get(timeout, unit);
            }
        };
        for (int i = 0; i < 3; i++) {
            assertFalse(budget().await(never));
        }
        // A new period of the budget may begin between two of the commands.
        assertTrue(timeouts.stream().anyMatch(timeout -> timeout <= 0));
    }
}
