package net.minecraft.core.registries;

import doubles.Tags;
import java.util.Optional;
import java.util.stream.Stream;
import net.minecraft.core.DefaultedRegistry;
import net.minecraft.core.Holder;
import net.minecraft.resources.Identifier;
import net.minecraft.resources.ResourceKey;
import net.minecraft.tags.TagKey;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.item.Item;
import net.minecraft.world.level.block.Block;

public class BuiltInRegistries {
    public static final DefaultedRegistry<Block> BLOCK = new DefaultedRegistry<>() {
        @Override
        public Identifier getKey(Block block) {
            return Identifier.tryParse(block.name);
        }

        @Override
        public Optional<Block> getOptional(Identifier key) {
            return blocks().filter(block -> getKey(block).equals(key)).findFirst();
        }

        @Override
        public Iterable<Holder<Block>> getTagOrEmpty(TagKey<Block> tag) {
            return blocks().filter(block -> Tags.holds(tag.name(), block.name))
                    .<Holder<Block>>map(block -> () -> block)
                    .toList();
        }

        @Override
        public Stream<ResourceKey<Block>> listElementIds() {
            return blocks().map(block -> new ResourceKey<>(getKey(block)));
        }

        @Override
        public Stream<TagKey<Block>> listTagIds() {
            return blocks().flatMap(block -> Tags.holding(block.name))
                    .distinct()
                    .map(TagKey::new);
        }

        private Stream<Block> blocks() {
            return Block.REGISTRY.stream();
        }
    };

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
