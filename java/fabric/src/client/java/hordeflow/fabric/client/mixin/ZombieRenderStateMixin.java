package hordeflow.fabric.client.mixin;

import hordeflow.fabric.client.ClingState;
import net.minecraft.client.renderer.entity.state.ZombieRenderState;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;

/** Stores the cling clock in the render state, because a model sees only that state and not the entity. */
@Mixin(ZombieRenderState.class)
abstract class ZombieRenderStateMixin implements ClingState {
    @Unique
    private float hordeflow$clingClock = NOT_CLINGING;

    @Override
    public float hordeflow$clingClock() {
        return hordeflow$clingClock;
    }

    @Override
    public void hordeflow$setClingClock(float ticks) {
        hordeflow$clingClock = ticks;
    }
}
