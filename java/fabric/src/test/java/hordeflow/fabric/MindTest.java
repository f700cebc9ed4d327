package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.api.BlockPoint;
import hordeflow.api.FieldId;
import hordeflow.api.FieldReading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletionException;
import net.minecraft.core.Holder;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.level.block.Blocks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests what the adapter reports to the mind. A new zombie faces south, toward greater z. */
final class MindTest extends ServerTest {
    private String state(Zombie zombie) {
        return dimension().session().inspect(zombie.getId()).join().orElseThrow().state;
    }

    private static Holder<SoundEvent> sound(String id) {
        return () -> new SoundEvent(Identifier.tryParse(id));
    }

    private void play(String id) {
        level.playSeededSound(null, 10.5, 64, 0.5, sound(id), SoundSource.HOSTILE, 1, 1, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "plain, 20, true",
        "plain, -20, false",
        "sneaking, 20, false",
        "sneaking, 12, true",
        "invisible, 12, false"
    })
    void facingSneakingAndInvisibilityDecideWhoIsNoticed(String how, int z, boolean noticed) {
        ServerPlayer player = player(0, z);
        player.sneaking = how.equals("sneaking");
        player.invisible = how.equals("invisible");
        Zombie zombie = spawn(EntityTypes.ZOMBIE, 0, 0);
        tick(40);
        assertEquals(noticed, held(zombie));
    }

    @Test
    void anIdleZombieWandersButPicksTargetsByItselfOnlyWhenAttackedOrLeftAlone() {
        Zombie calm = spawn(EntityTypes.ZOMBIE, 0, 0);
        Zombie attacked = spawn(EntityTypes.ZOMBIE, 5, 0);
        attacked.hurtServer(level, attacked.damageSources().mobAttack(spawn(EntityTypes.DROWNED, 6, 0)), 1);
        tick(10);
        assertTrue(calm.ownMovement.running && !calm.ownTargeting.running && attacked.ownTargeting.running);
        run("horde pause");
        tick(35);
        assertTrue(calm.ownTargeting.running);
    }

    @Test
    void aZombieBornInTheMiddleOfATickDoesNotFindAPlayerBehindIt() {
        player(0, -20).sneaking = true;
        tick(2);
        level.spawners.add(() -> spawn(EntityTypes.ZOMBIE, 0, 0));
        tick(40);
        assertFalse(held((Zombie) level.entities.getLast()));
    }

    @Test
    void anIdleZombieDoesNotTurnToStareAtAPlayerWhoCreepsUpOnIt() {
        Zombie zombie = spawn(EntityTypes.ZOMBIE, 0, 0);
        tick(5);
        player(0, -6).sneaking = true;
        tick(60);
        assertFalse(held(zombie));
    }

    @Test
    void aPlayerWhoHasJustJoinedIsTargetedAsInVanillaAndLaterHunted() {
        Zombie zombie = spawn(EntityTypes.ZOMBIE, 0, 0);
        tick(5);
        ServerPlayer player = player(0, -10);
        player.tickCount = 0;
        tick(10);
        assertTrue(player.equals(zombie.getTarget()) && !held(zombie));
        tickUntil("a hunt", () -> held(zombie));
    }

    @Test
    void aMappedSoundIsFollowedAsFarAsItCarries() {
        set("soundRadii", "test:shot=64, test:quiet=8");
        Zombie zombie = spawn(EntityTypes.ZOMBIE, -20, 0);
        tick(5);
        play("test:quiet");
        play("test:other");
        tick(60);
        assertEquals("idle", state(zombie));
        play("test:shot");
        tickUntil("it is where the shot was fired", () -> Math.hypot(zombie.getX() - 10.5, zombie.getZ() - 0.5) < 3);
    }

    @ParameterizedTest
    @CsvSource({"false, true", "true, false"})
    void aSoundThatFollowsAPlayerIsHeardUnlessTheyAreCreative(boolean creative, boolean heard) {
        set("soundRadii", "test:shot=64");
        ServerPlayer player = player(0, -30);
        player.creative = creative;
        Zombie zombie = spawn(EntityTypes.ZOMBIE, 0, 0);
        tick(5);
        level.playSeededSound(null, player, sound("test:shot"), SoundSource.HOSTILE, 1, 1, 0);
        tick(30);
        assertEquals(heard, held(zombie));
    }

    @ParameterizedTest
    @CsvSource({"44, true", "42, false"})
    void rainDampsASoundOnce(int radius, boolean heard) {
        level.raining = true;
        set("soundRadii", "test:shot=" + radius);
        Zombie zombie = spawn(EntityTypes.ZOMBIE, -20, 0);
        tick(5);
        play("test:shot");
        tick(40);
        assertEquals(heard, held(zombie));
    }

    @Test
    void aThunderstormMakesZombiesCower() {
        level.thundering = true;
        Zombie zombie = spawn(EntityTypes.ZOMBIE, 0, 0);
        tick(80);
        assertMentions("Its state is cower", run("horde inspect").said);
        assertTrue(held(zombie));
    }

    @Test
    void aDecoyDrawsZombiesWithinItsRadius() {
        Zombie near = spawn(EntityTypes.ZOMBIE, -10, 0);
        Zombie far = spawn(EntityTypes.ZOMBIE, 40, 0);
        tick(5);
        assertMentions("from 20 blocks away for 60 seconds", run("horde decoy 0 64 0 20 60").said);
        tickUntil("a search", () -> state(near).equals("investigate.search"));
        assertTrue(Math.hypot(near.getX(), near.getZ()) < 4);
        assertFalse(held(far));
    }

    @Test
    void aDecoyIsRefusedOutOfRangeOrWithHearingOff() {
        var refusal = assertThrows(
                CompletionException.class,
                () -> dimension()
                        .session()
                        .decoy(new BlockPoint(0, 64, 0), 16, -1)
                        .join());
        assertMentions("from 1 to 72000", assertInstanceOf(IllegalArgumentException.class, refusal.getCause()));
        set("soundEnabled", false);
        assertMentions("soundEnabled", run("horde decoy").refused);
    }

    /** Returns the cost of the path along the corridor, or 0 until it is known. */
    private int cost(FieldId field) {
        FieldReading reading = dimension()
                .session()
                .readField(field, new BlockPoint(-7, 64, 0))
                .join();
        return reading instanceof FieldReading.Way way ? way.cost() : 0;
    }

    @Test
    void listedBlocksAndDeathsMakeAPathMoreExpensive() {
        set("navSpeed", 0.1);
        corridor(Blocks.AIR);
        put(3, 63, 0, Blocks.DIRT);
        FieldId field = dimension()
                .session()
                .submitField(new BlockPoint(7, 64, 0), 16, 72_000)
                .join();
        tickUntil("a path", () -> cost(field) > 0);
        int plain = cost(field);
        set("flowBlockCosts", "dirt=9, dirt=30");
        tickUntil("the cost of the dirt", () -> cost(field) == plain + 30);
        Zombie zombie = hunter(-3, 0, player(7, 0));
        tick(20);
        zombie.health = 0;
        tickUntil("the cost of one death", () -> cost(field) == plain + 30 + 3 * 64);
    }

    @Test
    void aMindFileIsTakenUpOnReloadAndABadOneIsRefusedWithItsLine() throws IOException {
        Path file = configFile().resolveSibling("hordeflow-mind.json");
        Zombie zombie = spawn(EntityTypes.ZOMBIE, 0, 0);
        Files.writeString(file, "{machines: {main: {start: 'doze',\n states: {doze: {do: 'slep'}}}}}");
        assertMentions("hordeflow-mind.json line 2", run("horde config reload").refused);
        tick(30);
        assertEquals("idle", state(zombie));

        Files.writeString(file, Files.readString(file).replace("slep", "sleep"));
        assertEquals(List.of(), run("horde config reload").refused);
        tick(30);
        assertEquals("doze", state(zombie));
    }
}
