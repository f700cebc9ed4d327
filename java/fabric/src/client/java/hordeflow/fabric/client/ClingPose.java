package hordeflow.fabric.client;

import hordeflow.fabric.HordeflowMod;
import hordeflow.fabric.host.ClingFlag;
import net.minecraft.client.model.HumanoidModel;
import net.minecraft.client.model.geom.ModelPart;
import net.minecraft.client.renderer.entity.state.EntityRenderState;
import net.minecraft.world.entity.Mob;

/** The pose of a zombie that has latched on. Angles are in radians. */
public final class ClingPose {
    /** One nod to each bite, and the game lets a bite land every 10 ticks. */
    private static final double NOD_RATE = 2 * Math.PI / 10;
    /** An irrational share of the nod, so that the two waves never fall back into step. */
    private static final double ROLL_RATE = NOD_RATE / (2 + Math.sqrt(5));

    private static boolean broken;

    private ClingPose() {}

    public static void extract(Mob mob, EntityRenderState state) {
        guard(() -> {
            if (state instanceof ClingState cling) {
                // A client counts ages from when it first saw each zombie, so the id parts two that came into view
                // together.
                cling.hordeflow$setClingClock(
                        ClingFlag.isSet(mob) ? state.ageInTicks + (mob.getId() % 997) * 3.82f : ClingState.STANDING);
            }
        });
    }

    public static void apply(HumanoidModel<?> model, EntityRenderState state) {
        if (state instanceof ClingState cling && !Float.isNaN(cling.hordeflow$clingClock())) {
            guard(() -> pose(model, cling.hordeflow$clingClock()));
        }
    }

    private static void pose(HumanoidModel<?> model, float clock) {
        float nod = (float) Math.sin(clock * NOD_RATE);
        float roll = (float) Math.sin(clock * ROLL_RATE);
        turn(model.head, 0.95f + 0.2f * nod, 0, 0.18f * roll);
        // Forward is negative in x. The arms reach down and in; the knees come up and out, around the prey.
        turn(model.rightArm, -0.75f - 0.08f * nod, -0.55f, 0.05f * roll);
        turn(model.leftArm, -0.75f - 0.08f * nod, 0.55f, 0.05f * roll);
        turn(model.rightLeg, -1.3f + 0.06f * roll, 0.35f, 0.08f);
        turn(model.leftLeg, -1.3f - 0.06f * roll, -0.35f, -0.08f);
    }

    private static void turn(ModelPart part, float x, float y, float z) {
        part.xRot = x;
        part.yRot = y;
        part.zRot = z;
    }

    /** A pose is not worth a crash. */
    private static void guard(Runnable work) {
        try {
            if (!broken) {
                work.run();
            }
        } catch (RuntimeException | LinkageError cause) {
            broken = true;
            HordeflowMod.LOG.warn(
                    "The cling pose is off ({}). Use the Hordeflow made for this version of Minecraft.",
                    cause.toString());
        }
    }
}
