package hordeflow.fabric.mixin;

import hordeflow.fabric.Hooks;
import hordeflow.fabric.PhysicsHooks;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Holder;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.ModifyArg;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/**
 * Reports the game events that sculk sensors hear, the sounds that the server plays, and snowfall. No Fabric event
 * covers these.
 */
@Mixin(ServerLevel.class)
abstract class ServerLevelMixin {
    @Inject(
            method = "gameEvent(Lnet/minecraft/core/Holder;Lnet/minecraft/world/phys/Vec3;"
                    + "Lnet/minecraft/world/level/gameevent/GameEvent$Context;)V",
            at = @At("HEAD"))
    private void hordeflow$onGameEvent(Holder<GameEvent> event, Vec3 at, GameEvent.Context context, CallbackInfo call) {
        Hooks.gameEvent((ServerLevel) (Object) this, event, at, context);
    }

    /**
     * The entity {@code except} made the sound. The game does not send it to that player, whose own client plays it.
     */
    @Inject(
            method = "playSeededSound(Lnet/minecraft/world/entity/Entity;DDDLnet/minecraft/core/Holder;"
                    + "Lnet/minecraft/sounds/SoundSource;FFJ)V",
            at = @At("HEAD"))
    private void hordeflow$onSoundAt(
            @Nullable Entity except,
            double x,
            double y,
            double z,
            Holder<SoundEvent> sound,
            SoundSource category,
            float volume,
            float pitch,
            long seed,
            CallbackInfo call) {
        Hooks.sound((ServerLevel) (Object) this, sound, x, y, z, except);
    }

    @Inject(
            method = "playSeededSound(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/entity/Entity;"
                    + "Lnet/minecraft/core/Holder;Lnet/minecraft/sounds/SoundSource;FFJ)V",
            at = @At("HEAD"))
    private void hordeflow$onSoundFrom(
            @Nullable Entity except,
            Entity source,
            Holder<SoundEvent> sound,
            SoundSource category,
            float volume,
            float pitch,
            long seed,
            CallbackInfo call) {
        Hooks.sound((ServerLevel) (Object) this, sound, source.getX(), source.getY(), source.getZ(), source);
    }

    @ModifyArg(
            method = "tickPrecipitation(Lnet/minecraft/core/BlockPos;)V",
            at =
                    @At(
                            value = "INVOKE",
                            target =
                                    "Lnet/minecraft/server/level/ServerLevel;setBlockAndUpdate("
                                        + "Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;)Z"))
    private BlockPos hordeflow$onPrecipitation(BlockPos at) {
        PhysicsHooks.precipitation((ServerLevel) (Object) this, at);
        return at;
    }
}
