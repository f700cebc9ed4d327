package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import doubles.Mod;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.Difficulty;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.level.block.Blocks;
import org.junit.jupiter.api.Test;

/** Tests the permissions, suggestions and answers of {@code /horde}. */
final class CommandTest extends ServerTest {
    private CommandSourceStack operator(ServerPlayer player) {
        player.operator = true;
        return player.createCommandSourceStack();
    }

    private List<String> complete(String words) throws CommandSyntaxException {
        return server.commands.complete(words, new CommandSourceStack(level, null));
    }

    @Test
    void onlyOperatorsHaveTheCommand() {
        CommandSourceStack guest = player(0, 0).createCommandSourceStack();
        assertThrows(CommandSyntaxException.class, () -> server.commands.execute("horde status", guest));
    }

    @Test
    void aPermissionNodeGrantsItsCommandAndNoOther() throws CommandSyntaxException {
        List<String> all = new ArrayList<>(complete("horde "));
        all.remove("help");
        assertEquals(14, all.size());
        for (String command : all) {
            ServerPlayer moderator = player(0, 0);
            moderator.permissions.put("hordeflow:command." + command, true);
            CommandSourceStack source = moderator.createCommandSourceStack();
            assertEquals(Set.of(command, "help"), Set.copyOf(server.commands.complete("horde ", source)));
            List<String> help = run(source, "horde help").said;
            assertEquals(2, help.size());
            assertTrue(help.getLast().startsWith("/horde " + command + " "), help::toString);
        }
    }

    @Test
    void aDeniedPermissionNodeTakesItsCommandFromAnOperator() {
        ServerPlayer admin = player(0, 0);
        admin.permissions.put("hordeflow:command.purge", false);
        assertThrows(CommandSyntaxException.class, () -> operator(admin).perform("horde purge"));
        assertMentions("no change by zombies", run(operator(admin), "horde log 0 64 0").said);
    }

    @Test
    void anAnswerIsInTheClientsLanguageAndInEnglishWhereThatLacksAKey() {
        Mod.RESOURCE_PACK.put("hordeflow.spawn.all", "%s erzeugt.");
        assertEquals(List.of("3 zombies erzeugt."), run("horde spawn 3").said);
    }

    @Test
    void whatAnOperatorTypesIsNeverReadAsAFormat() {
        assertMentions("%s%d", run("horde config set navSpeed %s%d").refused);
    }

    @Test
    void tabOffersOptionsSectionsAndValues() throws CommandSyntaxException {
        assertTrue(complete("horde config get ").containsAll(List.of("navSpeed", "sizeVariation")));
        assertTrue(complete("horde config list ").contains("Leap"));
        assertEquals(List.of("plane", "volume"), complete("horde config set flowmode "));
    }

    @Test
    void tabOffersValuesAfterExecuteToo() throws CommandSyntaxException {
        assertEquals(List.of("plane"), complete("execute run horde config set flowMode p"));
    }

    @Test
    void tabOffersBlocksAndTagsForTheLastEntryOfABlockList() throws CommandSyntaxException {
        assertEquals(List.of("bedrock"), complete("horde config set breakDenyList bedr"));
        assertEquals(List.of("dirt, #doors"), complete("horde config set breakDenyList dirt, #do"));
        assertEquals(List.of("minecraft:bedrock"), complete("horde config set flowBlockCosts minecraft:bedr"));
        assertEquals(List.of(), complete("horde config set blockOpsDimensions bedr"));
    }

    @Test
    void aSpaceAtTheEndIsASyntaxErrorAsInTheGame() {
        assertThrows(CommandSyntaxException.class, () -> new CommandSourceStack(level, null).perform("horde status "));
    }

    @Test
    void aPermissionCheckThatThrowsRefusesTheCommandAndIsLoggedOnce() throws CommandSyntaxException {
        ServerPlayer joining = player(0, 0);
        joining.permissionFault = new NoSuchMethodError("checkPermission");
        assertEquals(List.of("execute"), server.commands.complete("", operator(joining)));
        assertMentions("checkPermission", takeProblem());
        assertMentions("is running", run("horde status").said);
    }

    @Test
    void inspectTranslatesTheActivity() {
        Mod.RESOURCE_PACK.put("hordeflow.activity.digging", "am Graben");
        siege(Blocks.STONE);
        tickUntil("cracks", () -> !level.cracks.isEmpty());
        assertMentions("is am Graben: ", run("horde inspect").said);
    }

    @Test
    void statusAnswersAtOnceAsARemoteConsoleNeeds() throws CommandSyntaxException {
        hunter(0, -30, player(0, 0));
        load("minecraft:the_nether");
        tick(45);
        CommandSourceStack console = new CommandSourceStack(level, null);
        assertEquals(1, server.commands.execute("horde status", console));
        assertMentions("CPU", console.said.getFirst());
        assertMentions("minecraft:overworld: zombies 1, hunting 1", console.said);
        assertMentions("minecraft:the_nether: no zombies", console.said);
    }

    @Test
    void aLimitThatIsReachedShowsInTheStatusAndOnceInTheLog() throws CommandSyntaxException {
        ServerPlayer player = player(0, 0);
        CommandSourceStack console = new CommandSourceStack(level, null);
        server.commands.execute("horde config set offscreenMaxRecords 1", console);
        tickUntil("an answer", () -> !console.said.isEmpty());
        Zombie hunter = hunter(0, -20, player);
        tickUntil("a hunt", () -> held(hunter));
        player.setPos(0, 64, 200);
        tickUntil("an upload", () -> !level.entities.contains(hunter));
        tick(60);
        server.commands.execute("horde status", console);
        assertMentions("At a limit: offscreenMaxRecords", console.said);
        assertMentions("at a limit in minecraft:overworld", takeProblem());
    }

    @Test
    void getAndListShowValuesWithTheirDefaults() {
        set("navSpeed", 1.5);
        assertMentions("navSpeed = 1.5 (default 1.0)", run("horde config get NAVSPEED").said);
        assertEquals(
                "navSpeed = 1.5 (default 1.0)", run("horde config list").said.getLast());
        assertMentions("flowMargin = 24", run("horde config list pathing").said);
        assertMentions("graceTicks = 200 (10 seconds)", run("horde config get graceTicks").said);
        assertMentions("Pathing", run("horde config list pathng").refused);
        assertMentions("navSpeed", run("horde config get navSped").refused);
    }

    @Test
    void pauseHandsEveryZombieBackUntilResume() {
        Zombie zombie = hunter(0, -30, player(0, 0));
        tickUntil("a hunt", () -> held(zombie));
        run("horde pause");
        tick(4);
        assertFalse(held(zombie));
        assertMentions("already", run("horde pause").refused);
        run("horde resume");
        tickUntil("a hunt", () -> held(zombie));
    }

    @Test
    void spawnPutsZombiesOnFreeGroundAwayFromTheCaller() {
        fill(10, 64, -30, 30, 66, 30, Blocks.STONE);
        assertEquals(List.of("Spawned 200 zombies."), run("horde spawn 200").said);
        for (Entity zombie : level.entities) {
            assertTrue(level.noCollision(zombie.box())
                    && !level.noCollision(zombie.box().moved(0, -0.1, 0)));
            assertTrue(Math.hypot(zombie.getX(), zombie.getZ()) > 14);
        }
    }

    @Test
    void spawnedZombiesHuntThePreyNamedThoughItIsHidden() {
        corridor(Blocks.DIRT);
        ServerPlayer player = player(4, 0);
        run("horde spawn 1 -4 64 0 " + player.getId());
        tickUntil("a bite", () -> bitten(player));
    }

    @Test
    void spawnSaysWhyItCannot() {
        assertMentions("no dry, loaded ground", run("horde spawn 5 0 200 0").refused);
        assertMentions(
                "hordeflow:prey",
                run("horde spawn 5 0 64 0 " + spawn(EntityTypes.DROWNED, 0, 0).getId()).refused);
        level.difficulty = Difficulty.PEACEFUL;
        assertMentions("peaceful", run("horde spawn 5").refused);
    }

    @Test
    void inspectAndBreachShowADig() {
        ServerPlayer player = siege(Blocks.STONE);
        tickUntil("cracks", () -> !level.cracks.isEmpty());
        List<String> said = run("horde inspect").said;
        assertMentions("is digging: it takes the quickest path to its target; it breaks the block at ", said);
        assertMentions("hunts minecraft:player at 4 64 0", said);
        assertMentions("% through", run("horde breach").said);
        assertMentions("does not control", run("horde inspect " + player.getId()).refused);
    }

    @Test
    void breachHasZombiesBreakTheBlockNamedUnlessItIsUnbreakable() {
        corridor(Blocks.DIRT);
        player(4, 0);
        spawn(EntityTypes.ZOMBIE, -3, 0);
        tick(40);
        assertMentions("cannot break", run("horde breach -3 64 1").refused);
        assertMentions("will break", run("horde breach 0 64 0").said);
        tickUntil("a hole", () -> blockAt(0, 64, 0).equals(Blocks.AIR));
    }

    @Test
    void fieldShowsOnlyItsCallerThePathsToThemForAWhile() {
        ServerPlayer admin = player(0, 0);
        admin.creative = true;
        // Ticks here can outrun the solver, so the display may end before its field is ready.
        tickUntil("particles", () -> {
            run(operator(admin), "horde field");
            tick(100);
            return !level.particles.isEmpty();
        });
        for (ServerLevel.Particle particle : level.particles) {
            assertSame(admin, particle.viewer());
            assertTrue(
                    (particle.at().x - 0.5) * particle.direction().x + (particle.at().z - 0.5) * particle.direction().z
                            <= 0);
        }
        tick(300);
        level.particles.clear();
        tick(30);
        assertEquals(List.of(), level.particles);
    }

    @Test
    void theConsoleAndAClientWithoutTheModGetTheOptionsAsText() {
        assertMentions("/horde config list", run(operator(player(0, 0)), "horde config").said);
        assertMentions(configFile().toString(), run("horde config").said);
    }
}
