package net.minecraft.world.level.storage.loot;

import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.context.ContextKey;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.phys.Vec3;

public class LootParams {
    /** The origin is the only parameter that can be asked for by its key. */
    public static class Builder {
        public ItemStack tool = new ItemStack();
        public Entity breaker;

        private final ServerLevel level;
        private final Vec3 origin;

        public Builder(ServerLevel level, Vec3 origin) {
            this.level = level;
            this.origin = origin;
        }

        public ServerLevel getLevel() {
            return level;
        }

        @SuppressWarnings("unchecked")
        public <T> T getOptionalParameter(ContextKey<T> key) {
            return (T) origin;
        }
    }
}
