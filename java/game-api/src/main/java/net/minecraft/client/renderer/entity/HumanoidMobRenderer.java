package net.minecraft.client.renderer.entity;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.client.model.HumanoidModel;
import net.minecraft.client.renderer.entity.state.HumanoidRenderState;
import net.minecraft.world.entity.Mob;

@Source(Source.GAME)
public abstract class HumanoidMobRenderer<T extends Mob, S extends HumanoidRenderState, M extends HumanoidModel<S>> {
    @Seen(line = 58)
    public native void extractRenderState(T entity, S state, float partialTicks);
}
