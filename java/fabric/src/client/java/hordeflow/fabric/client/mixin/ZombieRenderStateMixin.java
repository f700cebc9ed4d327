package hordeflow.fabric.client.mixin;

import hordeflow.fabric.client.ClingState;
import net.minecraft.client.renderer.entity.state.ZombieRenderState;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;

/** A model sees only the render state. */
@Mixin(ZombieRenderState.class)
abstract class ZombieRenderStateMixin implements ClingState {
    @Unique
    private float hordeflow$clingClock = STANDING;

    @Override
    public float hordeflow$clingClock() {
        return hordeflow$clingClock;
    }

    @Override
    public void hordeflow$setClingClock(float ticks) {
        hordeflow$clingClock = ticks;
    }
}
