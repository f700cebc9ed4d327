package hordeflow.fabric.host;

import hordeflow.fabric.HordeflowMod;
import hordeflow.runtime.wire.Limits;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.AttributeInstance;
import net.minecraft.world.entity.ai.attributes.AttributeModifier;
import net.minecraft.world.entity.ai.attributes.Attributes;

/**
 * The generation and the upgrade level that a mob got when it last returned from off screen. They are stored in an
 * entity tag, of the kind that {@code /tag} sets, so the game saves them.
 */
record HandoverTag(long generation, int level) {
    private static final String PREFIX = "hordeflow.returned.";
    private static final Pattern TAG = Pattern.compile(Pattern.quote(PREFIX) + "([0-9a-f]{1,16})\\.([0-9]{1,2})");

    static HandoverTag of(Mob mob) {
        for (String tag : mob.entityTags()) {
            Matcher parts = TAG.matcher(tag);
            if (parts.matches()) {
                long generation = Long.parseUnsignedLong(parts.group(1), 16);
                int level = Integer.parseInt(parts.group(2));
                return new HandoverTag(generation, level);
            }
        }
        return new HandoverTag(0, 0);
    }

    /** Replaces the mob's earlier tag, and gives it the attributes of its level. */
    void applyTo(Mob mob) {
        for (String tag : List.copyOf(mob.entityTags())) {
            if (tag.startsWith(PREFIX)) {
                mob.removeTag(tag);
            }
        }
        mob.addTag(PREFIX + Long.toHexString(generation) + "." + level);
        for (var attribute : List.of(Attributes.MAX_HEALTH, Attributes.ATTACK_DAMAGE)) {
            AttributeInstance instance = mob.getAttribute(attribute);
            if (instance != null && level > 0) {
                instance.addOrReplacePermanentModifier(new AttributeModifier(
                        HordeflowMod.id("upgrade"),
                        level * Limits.LEVEL_BONUS,
                        AttributeModifier.Operation.ADD_MULTIPLIED_BASE));
            }
        }
    }
}
