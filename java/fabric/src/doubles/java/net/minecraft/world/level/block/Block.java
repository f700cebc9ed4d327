package net.minecraft.world.level.block;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.item.ItemInstance;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.LevelAccessor;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.storage.loot.LootParams;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;

/** Has one state. Making one registers it, as a mod may do at any time. */
@SuppressWarnings("this-escape")
public class Block extends BlockBehaviour {
    public static final List<Block> REGISTRY = new CopyOnWriteArrayList<>();

    static {
        // The game registers its own blocks before any mod's, so air is state 0.
        try {
            Class.forName(Blocks.class.getName());
        } catch (ClassNotFoundException cause) {
            throw new LinkageError("Blocks", cause);
        }
    }

    public final String name;
    public final float hardness;
    public VoxelShape shape;
    public String fluid = "";
    /** Its properties, as they follow its name. */
    public String variant = "";
    /** Where the block is that holds it, and the one that it goes with, from its own place. */
    public BlockPos support;

    public BlockPos otherHalf;
    /** The state that its neighbours give it at a place, if that can be another. */
    public BiFunction<Level, BlockPos, Block> fitted;

    /** The condition of its loot table. */
    public Predicate<LootParams.Builder> dropsIf = _ -> true;
    /** What its scheduled tick does. */
    public BiConsumer<ServerLevel, BlockPos> onTick = (_, _) -> {};

    public boolean needsTool;
    public boolean replaceable;
    public boolean blockEntity;
    public boolean shapeNeedsLevel;
    public double maxOffset;
    public float speedFactor = 1;
    public float jumpFactor = 1;

    private final int id = REGISTRY.size();
    private final BlockState state = new BlockState(this);

    public Block(String name, float hardness, VoxelShape shape) {
        this.name = name;
        this.hardness = hardness;
        this.shape = shape;
        REGISTRY.add(this);
    }

    public Block with(Consumer<Block> change) {
        change.accept(this);
        return this;
    }

    public static int getId(BlockState state) {
        return state.getBlock().id;
    }

    public static BlockState stateById(int id) {
        return REGISTRY.get(id).state;
    }

    /** As in the game, a block without its hold or its other half comes out as air. */
    public static BlockState updateFromNeighbourShapes(BlockState state, LevelAccessor accessor, BlockPos at) {
        Level level = (Level) accessor;
        Block block = state.getBlock();
        if (!level.hasBlockAt(at, block.support) || !level.hasBlockAt(at, block.otherHalf)) {
            return Blocks.AIR.defaultBlockState();
        }
        return block.fitted == null ? state : block.fitted.apply(level, at).defaultBlockState();
    }

    public static List<ItemStack> getDrops(
            BlockState state,
            ServerLevel level,
            BlockPos at,
            BlockEntity blockEntity,
            Entity breaker,
            ItemInstance tool) {
        LootParams.Builder loot =
                new LootParams.Builder(level, new Vec3(at.getX() + 0.5, at.getY() + 0.5, at.getZ() + 0.5));
        loot.tool = (ItemStack) tool;
        loot.breaker = breaker;
        return state.getDrops(loot);
    }

    /** Drops what the state gives without a tool. */
    public static void dropResources(BlockState state, ServerLevel level, BlockPos at, Entity breaker) {
        for (ItemStack stack : getDrops(state, level, at, null, breaker, new ItemStack())) {
            level.addFreshEntity(new ItemEntity(level, at.getX() + 0.5, at.getY() + 0.5, at.getZ() + 0.5, stack));
        }
    }

    public final BlockState defaultBlockState() {
        return state;
    }

    public float getSpeedFactor() {
        return speedFactor;
    }

    public float getJumpFactor() {
        return jumpFactor;
    }

    @Override
    public String toString() {
        return name;
    }
}
