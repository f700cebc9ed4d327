package hordeflow.fabric.gametest;

import hordeflow.fabric.HordeServer;
import hordeflow.runtime.Config;
import net.minecraft.core.BlockPos;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.Mob;

/** A villager who stands in for a player in the game tests. */
final class SiegePrey {
    private SiegePrey() {}

    /** By default the horde digs only to reach players, and a test that nothing is dug would then prove nothing. */
    static Mob spawn(GameTestHelper test, BlockPos at) {
        Config config = HordeServer.running().orElseThrow().runtime().config();
        Config.Reply reply = config.set("blockOpsForVillagers", "true").join();
        test.assertTrue(reply.applied(), "blockOpsForVillagers could not be set: " + reply.messages());
        return test.spawnWithNoFreeWill(EntityTypes.VILLAGER, at);
    }
}
