package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import doubles.version.Models;
import hordeflow.fabric.host.GameZombie;
import java.util.stream.IntStream;
import net.minecraft.client.model.HumanoidModel;
import net.minecraft.client.renderer.entity.HumanoidMobRenderer;
import net.minecraft.client.renderer.entity.state.ZombieRenderState;
import net.minecraft.client.renderer.entity.state.ZombieVillagerRenderState;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.monster.zombie.Zombie;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Tests the cling pose through the client's mixins. */
@Tag("everyVersion")
final class ClingPoseTest extends ServerTest {
    private Zombie clinger() {
        Zombie zombie = spawn(EntityTypes.ZOMBIE, 0, 0);
        GameZombie.of(zombie).setClinging(true);
        return zombie;
    }

    private static <S extends ZombieRenderState> S extract(Zombie zombie, S state) {
        new HumanoidMobRenderer<Zombie, S, HumanoidModel<S>>().extractRenderState(zombie, state, 0);
        return state;
    }

    private static HumanoidModel<?> render(Zombie zombie) {
        HumanoidModel<ZombieRenderState> model = Models.zombie();
        model.setupAnim(extract(zombie, new ZombieRenderState()));
        return model;
    }

    private static void assertClinging(HumanoidModel<?> model) {
        assertTrue(model.head.xRot > 0.5, "head bowed");
        assertTrue(
                model.rightArm.xRot > -1 && model.rightArm.yRot < 0 && model.leftArm.yRot > 0, "arms down and closed");
        assertTrue(model.rightLeg.xRot < -1 && model.leftLeg.xRot < -1, "knees up");
    }

    @Test
    void thePoseFollowsTheFlag() {
        Zombie zombie = clinger();
        assertClinging(render(zombie));
        GameZombie.of(zombie).setClinging(false);
        assertEquals(0, render(zombie).head.xRot);
    }

    @Test
    void zombieVillagersClingToo() {
        HumanoidModel<ZombieVillagerRenderState> model = Models.zombieVillager();
        model.setupAnim(extract(clinger(), new ZombieVillagerRenderState()));
        assertClinging(model);
    }

    @Test
    void twoClingersOfTheSameAgeMoveOutOfPhase() {
        assertNotEquals(render(clinger()).head.zRot, render(clinger()).head.zRot, 1e-4);
    }

    @Test
    void theMotionDoesNotLoopWithinFiveSeconds() {
        Zombie zombie = clinger();
        double[][] head = new double[200][];
        for (; zombie.tickCount < head.length; zombie.tickCount++) {
            head[zombie.tickCount] = new double[] {render(zombie).head.xRot, render(zombie).head.zRot};
        }
        for (int shift = 1; shift <= 100; shift++) {
            int period = shift;
            assertTrue(
                    IntStream.range(0, 100)
                            .anyMatch(tick -> Math.hypot(
                                            head[tick][0] - head[tick + period][0],
                                            head[tick][1] - head[tick + period][1])
                                    > 0.05),
                    "period " + period);
        }
    }
}
