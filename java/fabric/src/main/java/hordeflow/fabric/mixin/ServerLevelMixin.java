package hordeflow.fabric.mixin;

import hordeflow.fabric.Hooks;
import net.minecraft.core.Holder;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** No event reports the game events that sculk sensors hear. */
@Mixin(ServerLevel.class)
abstract class ServerLevelMixin {
    @Inject(
            method = "gameEvent(Lnet/minecraft/core/Holder;Lnet/minecraft/world/phys/Vec3;"
                    + "Lnet/minecraft/world/level/gameevent/GameEvent$Context;)V",
            at = @At("HEAD"))
    private void hordeflow$onGameEvent(Holder<GameEvent> event, Vec3 at, GameEvent.Context context, CallbackInfo call) {
        Hooks.gameEvent((ServerLevel) (Object) this, event, at, context);
    }
}
