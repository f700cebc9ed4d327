package hordeflow.fabric;

import hordeflow.fabric.host.HookedMob;
import hordeflow.runtime.Ledger;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Holder;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntitySpawnRequest;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.level.storage.loot.LootParams;
import net.minecraft.world.level.storage.loot.parameters.LootContextParams;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The methods that the mixins call. World generation and the client run the same game code. So on any thread but the
 * level's own, a hook must not read the world or wait for the server thread.
 */
public final class Hooks {
    private Hooks() {}

    public static void blockChanging(LevelChunk chunk, BlockPos at, BlockState state) {
        try {
            Dimension dimension = HordeServer.dimensionOf(chunk.getLevel());
            if (dimension == null || !dimension.onItsThread()) {
                return;
            }
            dimension.session().blockChanged(at.getX(), at.getY(), at.getZ());
            Ledger ledger = dimension.session().ledger();
            if (ledger.caresAbout(at.getX(), at.getY(), at.getZ())) {
                int oldState = Block.getId(chunk.getBlockState(at));
                ledger.blockChanging(at.getX(), at.getY(), at.getZ(), oldState, Block.getId(state));
            }
        } catch (Exception | LinkageError cause) {
            HordeServer.fail(cause);
        }
    }

    public static void blockChanged(LevelChunk chunk, BlockPos at) {
        try {
            Dimension dimension = HordeServer.dimensionOf(chunk.getLevel());
            if (dimension != null) {
                dimension.session().blockChanged(at.getX(), at.getY(), at.getZ());
            }
        } catch (Exception | LinkageError cause) {
            HordeServer.fail(cause);
        }
    }

    /**
     * Returns whether a block must drop nothing, because of the ledger. A block with a block entity always drops as
     * usual, with its contents, and never heals.
     */
    public static boolean withholdsDrops(BlockBehaviour.BlockStateBase state, LootParams.Builder loot) {
        try {
            Dimension dimension = HordeServer.dimensionOf(loot.getLevel());
            Vec3 at = loot.getOptionalParameter(LootContextParams.ORIGIN);
            if (dimension == null || at == null || state.hasBlockEntity()) {
                return false;
            }
            int x = (int) Math.floor(at.x);
            int y = (int) Math.floor(at.y);
            int z = (int) Math.floor(at.z);
            return dimension.session().ledger().withholdsDrops(x, y, z, Block.getId((BlockState) state));
        } catch (Exception | LinkageError cause) {
            HordeServer.fail(cause);
            return false;
        }
    }

    public static void gameEvent(ServerLevel level, Holder<GameEvent> event, Vec3 at, GameEvent.Context context) {
        try {
            Dimension dimension = HordeServer.dimensionOf(level);
            if (dimension != null && dimension.onItsThread()) {
                dimension.hearing().hear(event, at, context.sourceEntity());
            }
        } catch (Exception | LinkageError cause) {
            HordeServer.fail(cause);
        }
    }

    public static void sound(
            ServerLevel level, Holder<SoundEvent> sound, double x, double y, double z, @Nullable Entity source) {
        try {
            Dimension dimension = HordeServer.dimensionOf(level);
            if (dimension != null && dimension.onItsThread()) {
                dimension.hearing().hear(sound, x, y, z, source);
            }
        } catch (Exception | LinkageError cause) {
            HordeServer.fail(cause);
        }
    }

    public static boolean skipsTick(Entity entity) {
        try {
            return entity instanceof HookedMob mob && mob.hordeflow$skipsTick();
        } catch (Exception | LinkageError cause) {
            HordeServer.fail(cause);
            return false;
        }
    }

    public static void created(@Nullable Entity entity, EntitySpawnRequest request) {
        if (entity instanceof HookedMob mob) {
            HordeServer.runSafely(() -> mob.hordeflow$setSpawnReason(request.reason()));
        }
    }

    public static void reinforcementCalled(Mob caller, Entity reinforcement) {
        HordeServer.runSafely(() -> SpawnTraits.inherit(caller, reinforcement));
    }
}
