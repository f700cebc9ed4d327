package net.minecraft.core.registries;

import java.util.Optional;
import java.util.stream.Stream;
import net.minecraft.core.DefaultedRegistry;
import net.minecraft.resources.Identifier;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.item.Item;
import net.minecraft.world.level.block.Block;

public class BuiltInRegistries {
    public static final DefaultedRegistry<Block> BLOCK = block -> Identifier.tryParse(block.name);

    public static final DefaultedRegistry<EntityType<?>> ENTITY_TYPE = new DefaultedRegistry<>() {
        @Override
        public Identifier getKey(EntityType<?> type) {
            return Identifier.tryParse(type.name);
        }

        @Override
        public Optional<EntityType<?>> getOptional(Identifier key) {
            return Stream.<EntityType<?>>of(
                            EntityTypes.ZOMBIE, EntityTypes.HUSK, EntityTypes.DROWNED, EntityTypes.VILLAGER)
                    .filter(type -> getKey(type).equals(key))
                    .findFirst();
        }
    };

    public static final DefaultedRegistry<Item> ITEM = new DefaultedRegistry<>() {
        @Override
        public Identifier getKey(Item item) {
            return Identifier.tryParse(item.name);
        }

        @Override
        public Optional<Item> getOptional(Identifier key) {
            return Stream.of(Item.SHEARS, Item.ZOMBIE_HEAD)
                    .filter(item -> getKey(item).equals(key))
                    .findFirst();
        }
    };
}
