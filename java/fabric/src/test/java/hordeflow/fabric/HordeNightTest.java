package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import doubles.Log;
import hordeflow.api.BlockPoint;
import hordeflow.api.HordeListener;
import hordeflow.api.Hordeflow;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.block.Blocks;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Tests what players, data packs and other mods get of a horde night. */
class HordeNightTest extends ServerTest {
    private static final long SUNSET = 12_000;

    private final List<String> heard = new ArrayList<>();
    private final HordeListener listener = new HordeListener() {
        @Override
        public void nightWarned(String dimension) {
            heard.add("warning in " + dimension);
        }

        @Override
        public void waveBegan(String dimension, int wave, int waves) {
            heard.add("wave " + wave + " of " + waves);
        }

        @Override
        public void zombieSpawned(String dimension, int entityId, int wave) {
            heard.add(raiders().getLast().getId() == entityId ? "spawn in wave " + wave : "a stranger");
        }

        @Override
        public void nightEnded(String dimension) {
            heard.add("end");
        }

        @Override
        public void stageBegan(String name) {
            heard.add("stage " + name);
        }

        @Override
        public void breached(String dimension, BlockPoint block) {
            heard.add("breach at x " + block.x());
            throw new IllegalStateException("another mod's mistake");
        }
    };

    @AfterEach
    void removeListener() {
        Hordeflow.removeListener(listener);
    }

    /** Begins a night of two waves, each of one zombie, and returns its player. */
    private ServerPlayer beginNight() {
        set("hordeNightEvery", 1);
        set("hordeNightSize", 1);
        set("hordeNightWaves", 2);
        set("presentRange", 32);
        level.clock = SUNSET;
        return player(0, 0);
    }

    private List<Mob> raiders() {
        return level.entities.stream()
                .filter(entity -> entity.entityTags().contains("hordeflow.night"))
                .map(Mob.class::cast)
                .toList();
    }

    private Mob nextRaider() {
        int known = raiders().size();
        tickUntil("a raider", () -> raiders().size() > known);
        tick(2);
        return raiders().getLast();
    }

    private void killWave() {
        Mob raider = nextRaider();
        raider.health = 0;
        tick(25);
        raider.discard();
    }

    private static List<String> bars(ServerPlayer player) {
        return player.connection.bossBars.stream()
                .map(bar -> bar.name.text() + " in " + bar.color)
                .toList();
    }

    /** Returns what {@code /execute store} reads of {@code /horde night}: its success and its result. */
    private static String askWave(CommandSourceStack sender) throws CommandSyntaxException {
        StringBuilder stored = new StringBuilder();
        sender.callback =
                (success, result) -> stored.append(success).append(' ').append(result);
        sender.perform("horde night");
        Log.PROBLEMS.removeAll(sender.refused);
        return stored.toString();
    }

    @Test
    @Tag("everyVersion")
    void thePlayerSeesEachPhaseOnABossBarAndHearsEachWave() {
        ServerPlayer player = beginNight();
        tickUntil("the warning", () -> !bars(player).isEmpty());
        assertEquals(List.of("A horde is gathering in YELLOW"), bars(player));
        Mob first = nextRaider();
        assertEquals(List.of("Horde night: wave 1 of 2 in RED"), bars(player));
        assertEquals(1, player.connection.bossBars.getFirst().progress);
        assertEquals(Set.of("hordeflow.night", "hordeflow.wave.1"), first.entityTags());
        assertFalse(first.canPickUpLoot());
        tick(20);
        assertMentions("wave 1 of 2", run("horde status").said);

        first.health = 0;
        tick(25);
        first.discard();
        assertEquals(List.of("Horde night: wave 2 of 2 is coming in YELLOW"), bars(player));
        assertEquals(
                Set.of("hordeflow.night", "hordeflow.wave.2", "hordeflow.wave.last"),
                nextRaider().entityTags());
        assertEquals(List.of("Horde night: the last wave in RED"), bars(player));
        assertEquals(2, player.connection.sounds.size());

        run("horde night end");
        tick(3);
        assertEquals(List.of(), bars(player));
    }

    @Test
    void aPauseOrAFailureTakesTheBarDownAndAllowsSleep() {
        ServerPlayer player = beginNight();
        tickUntil("the warning", () -> !bars(player).isEmpty());
        run("horde pause");
        tick(3);
        assertEquals(List.of(), bars(player));

        run("horde resume");
        tick(3);
        run("horde night start");
        tickUntil("another warning", () -> !bars(player).isEmpty());
        HordeServer.running().orElseThrow().runtime().fail("A test has failed the horde.");
        player.sleeping = true;
        tick(3);
        assertEquals(List.of(List.of(), true), List.of(bars(player), player.sleeping));
        takeProblem();
    }

    @Test
    void aSleeperIsWokenAndToldWhyUnlessSleepIsAllowed() {
        ServerPlayer player = beginNight();
        player.sleeping = true;
        tickUntil("the player up", () -> !player.sleeping);
        assertMentions("cannot sleep", player.messages.getLast());

        set("hordeNightAllowsSleep", true);
        tick(3);
        player.sleeping = true;
        tick(3);
        assertTrue(player.sleeping);
    }

    @Test
    void aPlayerWhomTheHordeCannotReachIsNotWarnedAndTheStatusSaysWhy() {
        ServerPlayer player = beginNight();
        fill(-48, 62, -48, 47, 63, 47, Blocks.WATER);
        put(0, 63, 0, Blocks.STONE);
        tickUntil("a verdict", () -> dimension().status().sparedPlayers.size() == 1);
        assertMentions("no ground", run("horde status").said);
        assertEquals(List.of(List.of(), List.of()), List.of(player.messages, bars(player)));
    }

    @Test
    @Tag("everyVersion")
    void functionsAndListenersHearOfEachEventAndTheCommandGivesTheWave() throws IOException {
        Files.writeString(configFile().resolveSibling("hordeflow-mind.json"), "{roles: {brute: {mob: 'husk'}}}");
        restartWith("{stages: [{name: 'first', day: 1}]}");
        Hordeflow.addListener(listener);
        List<String> ran = new ArrayList<>();
        for (String tag : List.of("stage", "night_warning", "night_wave", "night_end")) {
            server.getFunctions().addToTag("hordeflow:" + tag, sender -> ran.add(tag + " " + askWave(sender)));
        }
        server.getFunctions().addToTag("hordeflow:night_spawn", sender -> {
            assertEquals(sender.entity.getX(), sender.getPosition().x);
            ran.add(sender.entity.getPlainTextName() + " " + new TreeSet<>(sender.entity.entityTags()));
        });
        ServerPlayer player = player(0, 0);
        tick(3);
        player.logOut();
        beginNight();
        killWave();
        killWave();

        assertEquals(
                List.of(
                        "stage false 0",
                        "night_warning true 0",
                        "night_wave true 1",
                        "minecraft:husk [hordeflow.night, hordeflow.role.brute, hordeflow.wave.1]",
                        "night_wave true 2",
                        "minecraft:husk [hordeflow.night, hordeflow.role.brute, hordeflow.wave.2, hordeflow.wave.last]",
                        "night_end false 0"),
                ran);
        assertEquals(
                List.of(
                        "stage first",
                        "warning in minecraft:overworld",
                        "wave 1 of 2",
                        "spawn in wave 1",
                        "wave 2 of 2",
                        "spawn in wave 2",
                        "end"),
                heard);
    }

    @Test
    void aBreachRunsItsFunctionsAtTheBlockAndAListenerThatThrowsHarmsNothing() {
        Hordeflow.addListener(listener);
        List<Double> ranAt = new ArrayList<>();
        server.getFunctions().addToTag("hordeflow:breach", sender -> ranAt.add(sender.getPosition().x));
        ServerPlayer prey = siege(Blocks.DIRT);
        tickUntil("a bite", () -> bitten(prey));
        assertEquals(List.of(List.of(0.5), List.of("breach at x 0")), List.of(ranAt, heard));
        assertMentions("another mod's mistake", takeProblem());
    }

    @Test
    void functionsThatFailOrRemoveTheZombieDoNotHarmTheNight() {
        server.getFunctions().addToTag("hordeflow:night_wave", _ -> {
            throw new NoSuchMethodError("another mod's command");
        });
        List<String> ran = new ArrayList<>();
        server.getFunctions().addToTag("hordeflow:night_wave", _ -> ran.add("wave"));
        server.getFunctions().addToTag("hordeflow:night_spawn", sender -> {
            ran.add("spawn");
            sender.entity.discard();
        });
        ServerPlayer player = beginNight();
        tickUntil("the end", () -> player.messages.size() == 3);
        assertEquals(List.of("wave", "spawn", "wave", "spawn"), ran);
        assertMentions("#hordeflow:night_wave", takeProblem());
    }

    @Test
    void aDimensionWithoutDaysHasItsNightWhenTheOverworldDoes() {
        beginNight().logOut();
        ServerLevel end = load("minecraft:the_end");
        end.hasClock = false;
        List<ServerLevel> ranIn = new ArrayList<>();
        server.getFunctions().addToTag("hordeflow:night_warning", sender -> ranIn.add(sender.getLevel()));
        ServerPlayer player = EntityTypes.PLAYER.spawn(end, new BlockPos(0, 64, 0), EntitySpawnReason.NATURAL);
        player.tickCount = 100_000;
        tickUntil("the warning", () -> !player.messages.isEmpty());
        assertEquals(List.of(end), ranIn);
    }

    @Test
    void aZombieWithTheTagLeavesIfNoNightIsOn() {
        player(0, 0);
        spawn(EntityTypes.ZOMBIE, 0, -40).addTag("hordeflow.night");
        tickUntil("it leave", () -> raiders().isEmpty());
    }
}
