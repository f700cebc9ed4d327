package doubles;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import net.minecraft.resources.Identifier;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntitySpawnRequest;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.AttributeInstance;
import net.minecraft.world.level.Level;

/** Writes and reads the data that the game saves of a mob. */
public final class SavedMob {
    private SavedMob() {}

    private static Map<String, AttributeInstance> attributes(Mob mob) {
        return Map.of("scale ", mob.scale, "max_health ", mob.maxHealth, "attack_damage ", mob.attackDamage);
    }

    public static void write(Mob mob, Map<String, String> into) {
        into.put("id", mob.getPlainTextName());
        into.put("uuid", mob.getUUID().toString());
        into.put("pos", mob.getX() + " " + mob.getY() + " " + mob.getZ());
        into.put("health", Float.toString(mob.health));
        into.put("gear", mob.gear);
        into.put("loots", Boolean.toString(mob.canPickUpLoot()));
        mob.entityTags().forEach(tag -> into.put("tag " + tag, ""));
        attributes(mob)
                .forEach((name, attribute) ->
                        attribute.saved.forEach((id, amount) -> into.put(name + id, amount.toString())));
    }

    /** Returns the saved mob, or null if the game does not know its kind. */
    public static Mob read(Map<String, String> from, Level level) {
        Mob mob = Stream.of(EntityTypes.ZOMBIE, EntityTypes.HUSK, EntityTypes.ZOMBIE_VILLAGER)
                .filter(type -> type.name.equals(from.get("id")))
                .<Mob>map(type -> type.create(level, new EntitySpawnRequest(EntitySpawnReason.LOAD)))
                .findFirst()
                .orElse(null);
        if (mob != null) {
            List<Double> at =
                    Stream.of(from.get("pos").split(" ")).map(Double::valueOf).toList();
            mob.setPos(at.get(0), at.get(1), at.get(2));
            mob.uuid = UUID.fromString(from.get("uuid"));
            mob.health = Float.parseFloat(from.get("health"));
            mob.gear = from.get("gear");
            mob.setCanPickUpLoot(Boolean.parseBoolean(from.get("loots")));
            from.forEach((key, value) -> readTagOrAttribute(mob, key, value));
        }
        return mob;
    }

    private static void readTagOrAttribute(Mob mob, String key, String value) {
        String kind = key.substring(0, key.indexOf(' ') + 1);
        String name = key.substring(kind.length());
        if (kind.equals("tag ")) {
            mob.addTag(name);
        } else if (!kind.isEmpty()) {
            attributes(mob).get(kind).saved.put(Identifier.tryParse(name), Double.valueOf(value));
        }
    }
}
