package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import doubles.Mod;
import hordeflow.runtime.Config;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.Mob;
import org.junit.jupiter.api.Test;

/** Tests stages, roles and horde nights through the adapter. */
final class PacingTest extends ServerTest {
    private static final int TICKS_PER_DAY = 24_000;
    private static final String STAGES = """
        {"stages": [
          {"name": "calm", "day": 1, "message": "100%s {calm}", "options": {"soundEnabled": false}},
          {"name": "rough", "day": 3, "options": {"soundEnabled": true, "sizeVariation": 0.25, "hordeNightEvery": 5}}]}
        """;

    private static Config config() {
        return HordeServer.running().orElseThrow().runtime().config();
    }

    private List<Mob> mobs() {
        return level.entities.stream()
                .filter(Mob.class::isInstance)
                .map(Mob.class::cast)
                .toList();
    }

    @Test
    void aStageIsAnnouncedAsPlainTextAndReachesTheModsOwnOptionsButNotTheFile() throws IOException {
        restartWith(STAGES);
        ServerPlayer player = player(0, 0);
        tick(3);
        assertEquals(List.of("100%s {calm}"), player.messages);
        assertMentions("soundEnabled is off", run("horde decoy").refused);

        level.clock = 2 * TICKS_PER_DAY;
        tick(25);
        assertEquals(List.of(0.25, "0.0"), List.of(config().number("sizeVariation"), option("sizeVariation")));
        assertEquals(1, player.messages.size());
        assertMentions("day 3, in the stage rough", run("horde status").said);
        assertMentions("next horde night is on day 5", run("horde status").said);
        assertMentions("stage rough overrides sizeVariation", run("horde config set sizeVariation 0.5").said);
        run("horde config reset sizeVariation");
        assertFalse(Files.readString(configFile())
                .replace("\"sizeVariation\": 0.25", "")
                .contains("0.25"));
    }

    @Test
    void aStageSetFromAnotherDimensionSurvivesARestartUntilItIsReset() throws IOException {
        assertMentions("has no stages", run("horde stage set rough").refused);
        restartWith(STAGES);
        ServerLevel nether = load("minecraft:the_nether");
        tick(2);
        assertMentions("The stages are calm, rough", run("horde stage set ruogh").refused);
        assertMentions("day 3", run(new CommandSourceStack(nether, null), "horde stage set rough").said);
        stop();
        start();
        tick(2);
        assertEquals(
                List.of("It is day 3, in the stage rough.", "  calm, from day 1", "  rough, from day 3"),
                run("horde stage").said);
        assertMentions("It is day 1", run("horde stage reset").said);
        tick(2);
        assertFalse(config().isOn("soundEnabled"));
    }

    @Test
    void anOperatorsNightBringsTheListedHuntersWithTheConfiguredMessages() {
        server.getPlayerList().simulationDistance = 2;
        ServerPlayer player = player(0, 0);
        Mod.RESOURCE_PACK.put("hordeflow.night.end", "Vorbei.");
        set("hordeNightMobs", "husk=2, villager");
        set("hordeNightSize", 24);
        set("hordeNightWaves", 1);
        set("hordeNightWarning", "Run, %s!");
        set("hordeNightOnset", "\"\"");
        level.clock = 6000;
        tick(2);
        assertMentions("/time set night", run("horde night start").refused);
        assertMentions("not a horde night", run("horde night end").refused);
        level.clock = 14_000;
        tick(2);
        assertMentions("Started", run("horde night start").said);
        assertMentions("already", run("horde night start").refused);
        tickUntil("the horde", () -> !mobs().isEmpty());
        tickUntil(
                "the whole wave",
                () -> dimension().status().wave == 1 && dimension().status().reserve == 0);
        tick(100);
        assertTrue(mobs().stream().allMatch(mob -> mob.getPlainTextName().equals("minecraft:husk")));
        assertMentions("No minecraft:villager joins", takeProblem());
        assertMentions("It is a horde night", run("horde status").said);
        run("horde night end");
        tick(3);
        assertEquals(List.of("Run, %s!", "Vorbei."), player.messages);
    }

    @Test
    void theDefaultMessagesAreThoseThatAResourcePackTranslates() {
        for (String turn : List.of("Warning", "Onset", "End")) {
            String key = "hordeflow.night." + turn.toLowerCase(Locale.ROOT);
            assertEquals(Text.of(key).text(), option("hordeNight" + turn));
        }
    }

    @Test
    void aRoleIsSavedAsATagWhichASummonMayGiveAndAPauseDoesNotLose() throws IOException {
        player(0, 0);
        Mob plain = spawn(EntityTypes.ZOMBIE, 20, 0);
        tick(3);
        assertEquals(List.of(), List.copyOf(plain.entityTags()));

        Files.writeString(
                configFile().resolveSibling("hordeflow-mind.json"), "{roles: {walker: {}, runner: {weight: 0}}}");
        run("horde config reload");
        Mob summoned = spawn(EntityTypes.ZOMBIE, 10, 0);
        summoned.addTag("hordeflow.role.runner");
        Mob outdated = spawn(EntityTypes.ZOMBIE, 25, 0);
        outdated.addTag("hordeflow.role.gone");
        for (String command : List.of("horde pause", "horde resume")) {
            tick(3);
            run(command);
        }
        tick(3);
        assertEquals(
                List.of("hordeflow.role.walker", "hordeflow.role.runner", "hordeflow.role.walker"),
                mobs().stream().flatMap(mob -> mob.entityTags().stream()).toList());
        assertMentions("Its role is runner", run("horde inspect").said);
    }
}
