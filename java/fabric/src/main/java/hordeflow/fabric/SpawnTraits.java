package hordeflow.fabric;

import hordeflow.fabric.host.GameActor;
import hordeflow.fabric.host.GameZombie;
import hordeflow.fabric.host.HookedMob;
import hordeflow.runtime.Config;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.AttributeInstance;
import net.minecraft.world.entity.ai.attributes.AttributeModifier;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.phys.AABB;

/** Gives a new zombie the traits that are decided once and then saved with it. */
final class SpawnTraits {
    private static final Set<EntitySpawnReason> FROM_SPAWNER =
            Set.of(EntitySpawnReason.SPAWNER, EntitySpawnReason.TRIAL_SPAWNER);
    private static final Set<EntitySpawnReason> NOT_NEW =
            Set.of(EntitySpawnReason.LOAD, EntitySpawnReason.DIMENSION_TRAVEL, EntitySpawnReason.CONVERSION);

    private SpawnTraits() {}

    static void applyTo(Mob mob, Config config) {
        EntitySpawnReason reason = ((HookedMob) mob).hordeflow$takeSpawnReason();
        if (reason == null || NOT_NEW.contains(reason)) {
            return;
        }
        if (FROM_SPAWNER.contains(reason)) {
            mob.addTag(GameZombie.VANILLA_TAG);
        } else if (GameZombie.of(mob).available()) {
            varySize(mob, config.number("sizeVariation"));
        }
    }

    /**
     * Keeps a vanilla zombie's reinforcements vanilla. Otherwise they would dig into the farm that the zombie is in.
     */
    static void inherit(Mob caller, Entity reinforcement) {
        if (LevelEntities.isHunter(caller) && GameZombie.of(caller).exemption() != null) {
            reinforcement.addTag(GameZombie.VANILLA_TAG);
        }
    }

    private static void varySize(Mob mob, double variation) {
        AttributeInstance scale = mob.getAttribute(Attributes.SCALE);
        if (variation == 0 || scale == null) {
            return;
        }
        double change = ThreadLocalRandom.current().nextDouble(-variation, variation);
        AABB resized = GameActor.box(
                mob.getX(), mob.getY(), mob.getZ(), mob.getBbWidth() * (1 + change), mob.getBbHeight() * (1 + change));
        // A zombie that grew into a ceiling would suffocate.
        if (mob.level().noCollision(mob, resized)) {
            scale.addOrReplacePermanentModifier(new AttributeModifier(
                    HordeflowMod.id("size"), change, AttributeModifier.Operation.ADD_MULTIPLIED_BASE));
        }
    }
}
