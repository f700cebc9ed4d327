package hordeflow.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;

import hordeflow.fabric.host.GameHandover;
import hordeflow.fabric.host.GamePrey;
import hordeflow.fabric.host.GameZombie;
import hordeflow.runtime.wire.Discard;
import hordeflow.runtime.wire.Drive;
import hordeflow.runtime.wire.Orders;
import hordeflow.runtime.wire.Upload;
import net.minecraft.core.BlockPos;
import net.minecraft.server.dedicated.DedicatedServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.Mob;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Runs the hand-over cases that the mod and the simulator must answer alike. It uses the runtime and the adapter, with
 * no engine.
 */
final class HandoverCasesTest {
    private final ServerLevel level = new ServerLevel(new DedicatedServer(), "minecraft:overworld");
    private final Roster<GameZombie, GamePrey> roster = new Roster<>();

    @ParameterizedTest
    @CsvFileSource(files = "../../tests/handover-cases.csv")
    void theModAnswersTheHandOverCases(String zombie, String order, String outcome) {
        Mob mob = EntityTypes.ZOMBIE.spawn(level, new BlockPos(0, 64, 0), EntitySpawnReason.NATURAL);
        roster.addZombie(GameZombie.of(mob));
        roster.addPrey(
                new GamePrey(EntityTypes.PLAYER.spawn(level, new BlockPos(0, 64, 30), EntitySpawnReason.NATURAL)));
        Orders orders = new Orders();
        Drive drive = orders.drives.add();
        drive.body = mob.getId();
        drive.leavesVehicles = order.equals("drive on foot");
        roster.takeOrders(orders.releases, orders.drives);

        mob.persistent = zombie.contains("persistent");
        mob.named = zombie.contains("named");
        mob.seated = zombie.contains("seated");
        if (order.startsWith("upload ")) {
            Upload upload = orders.handover.uploads.add();
            upload.body = mob.getId();
            upload.range = Double.parseDouble(order.substring("upload ".length()));
        } else if (order.startsWith("discard")) {
            Discard discard = orders.handover.discards.add();
            discard.body = mob.getId();
            discard.stale = order.endsWith("stale");
        }
        roster.drive();
        new Handovers<>(new GameHandover(level), roster, new Outbox()).obey(orders.handover, false);

        String staying = mob.seated ? "seated" : "stays";
        assertEquals(outcome, level.entities.contains(mob) ? staying : "gone");
    }
}
