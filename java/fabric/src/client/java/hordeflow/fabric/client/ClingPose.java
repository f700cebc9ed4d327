package hordeflow.fabric.client;

import hordeflow.fabric.HordeflowMod;
import hordeflow.fabric.host.ClingFlag;
import net.minecraft.client.model.HumanoidModel;
import net.minecraft.client.model.geom.ModelPart;
import net.minecraft.client.renderer.entity.state.EntityRenderState;
import net.minecraft.world.entity.Mob;

/** Poses a zombie that clings to its prey. Angles are in radians. */
public final class ClingPose {
    /** The zombie nods once for each bite, and the game lets a bite land every 10 ticks. */
    private static final double NOD_RADIANS_PER_TICK = 2 * Math.PI / 10;
    /** The roll is an irrational fraction of the nod, so that the two waves never repeat together. */
    private static final double ROLL_RADIANS_PER_TICK = NOD_RADIANS_PER_TICK / (2 + Math.sqrt(5));

    private static boolean disabled;

    private ClingPose() {}

    public static void extract(Mob mob, EntityRenderState state) {
        runOrDisable(() -> {
            if (state instanceof ClingState cling) {
                cling.hordeflow$setClingClock(clingClock(mob, state));
            }
        });
    }

    private static float clingClock(Mob mob, EntityRenderState state) {
        if (!ClingFlag.isSet(mob)) {
            return ClingState.NOT_CLINGING;
        }
        // A client counts each zombie's age from when it first saw that zombie. An offset from the id keeps two
        // zombies that came into view together from moving in step.
        float offsetTicks = (mob.getId() % 997) * 3.82f;
        return state.ageInTicks + offsetTicks;
    }

    public static void apply(HumanoidModel<?> model, EntityRenderState state) {
        if (state instanceof ClingState cling && !Float.isNaN(cling.hordeflow$clingClock())) {
            runOrDisable(() -> pose(model, cling.hordeflow$clingClock()));
        }
    }

    private static void pose(HumanoidModel<?> model, float clock) {
        float nod = (float) Math.sin(clock * NOD_RADIANS_PER_TICK);
        float roll = (float) Math.sin(clock * ROLL_RADIANS_PER_TICK);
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

    /** Runs the work, and switches the pose off for good if it throws. A pose is not worth a crash. */
    private static void runOrDisable(Runnable work) {
        if (disabled) {
            return;
        }
        try {
            work.run();
        } catch (RuntimeException | LinkageError cause) {
            disabled = true;
            HordeflowMod.LOG.warn(
                    "The cling pose is off ({}). Use the Hordeflow made for this version of Minecraft.",
                    cause.toString());
        }
    }
}
