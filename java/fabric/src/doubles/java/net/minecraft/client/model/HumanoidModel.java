package net.minecraft.client.model;

import net.minecraft.client.model.geom.ModelPart;
import net.minecraft.client.renderer.entity.state.HumanoidRenderState;

public class HumanoidModel<T extends HumanoidRenderState> {
    public final ModelPart head = new ModelPart();
    public final ModelPart rightArm = new ModelPart();
    public final ModelPart leftArm = new ModelPart();
    public final ModelPart rightLeg = new ModelPart();
    public final ModelPart leftLeg = new ModelPart();

    /** The usual pose, with the arms held out. */
    protected void stand() {
        head.xRot = 0;
        rightLeg.xRot = 0;
        leftLeg.xRot = 0;
        rightArm.xRot = -1.57f;
        leftArm.xRot = -1.57f;
    }
}
