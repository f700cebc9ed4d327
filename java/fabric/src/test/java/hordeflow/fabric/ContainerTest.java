package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.Tag;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.Blocks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the option {@code breakEmptyContainers} through the adapter. */
final class ContainerTest extends ServerTest {
    @SuppressWarnings("serial")
    private static final class ListTag extends ArrayList<Tag> implements Tag {}

    @BeforeEach
    void allow() {
        set("breakEmptyContainers", true);
        set("breakProgressPerTick", 0.25);
    }

    private void store(String key, Tag value) {
        for (int y = 64; y <= 65; y++) {
            level.getChunkSource()
                    .getChunkNow(0, 0)
                    .getBlockEntity(new BlockPos(0, y, 0))
                    .data
                    .tags
                    .put(key, value);
        }
    }

    @Test
    void anEmptyChestBreaksWithoutADropAndHeals() {
        ServerPlayer prey = siege(Blocks.CHEST);
        store("Items", new ListTag());
        store("components", new CompoundTag());
        tickUntil("a bite", () -> bitten(prey));
        List.copyOf(level.entities).forEach(level::remove);
        run("horde undo 10");
        tickUntil(
                "the repair",
                () -> blockAt(0, 64, 0).equals(Blocks.CHEST)
                        && blockAt(0, 65, 0).equals(Blocks.CHEST));
        assertEquals(List.of(), level.drops);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Items", "RecipesUsed", "LootTable"})
    void aChestThatIsFilledWhileItCracksIsNotBroken(String key) {
        siege(Blocks.CHEST);
        tickUntil("cracks", () -> !level.cracks.isEmpty());
        ListTag items = new ListTag();
        items.add(new CompoundTag());
        CompoundTag recipes = new CompoundTag();
        recipes.tags.put("minecraft:charcoal", new Tag() {});
        store(key, key.equals("Items") ? items : key.equals("RecipesUsed") ? recipes : new Tag() {});
        assertNoDigging(Blocks.CHEST);
    }
}
