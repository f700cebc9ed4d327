package net.minecraft.client.model.monster.zombie;

import net.minecraft.client.model.HumanoidModel;
import net.minecraft.client.renderer.entity.state.ZombieRenderState;

public class AbstractZombieModel<S extends ZombieRenderState> extends HumanoidModel<S> {
    public void setupAnim(S state) {
        stand();
    }
}
