package hordeflow.fabric.host;

import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.Identifier;
import net.minecraft.world.item.Item;

/** The items that the mod asks about. */
final class GameItems {
    static final Item SHEARS = named("shears");
    static final Item ZOMBIE_HEAD = named("zombie_head");

    private GameItems() {}

    private static Item named(String path) {
        return BuiltInRegistries.ITEM
                .getOptional(Identifier.fromNamespaceAndPath("minecraft", path))
                .orElseThrow();
    }
}
