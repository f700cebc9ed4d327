package net.minecraft.world.entity.item;

import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;

/** Falls a block every fourth tick. */
public class FallingBlockEntity extends Entity {
    private static final EntityType<FallingBlockEntity> TYPE =
            new EntityType<>("minecraft:falling_block", FallingBlockEntity::new);

    public boolean dropItem = true;

    private BlockState state;
    private BlockPos at;

    private FallingBlockEntity(EntityType<?> type, Level level) {
        super(type, level);
        height = 0.98f;
    }

    public static FallingBlockEntity fall(Level level, BlockPos from, BlockState state) {
        FallingBlockEntity block = new FallingBlockEntity(TYPE, level);
        block.state = state;
        block.moveInto(from);
        level.setBlock(from, Blocks.AIR.defaultBlockState(), 3);
        ((ServerLevel) level).add(block);
        return block;
    }

    private void moveInto(BlockPos cell) {
        at = cell;
        setPos(cell.getX() + 0.5, cell.getY(), cell.getZ() + 0.5);
    }

    @Override
    public void tick() {
        super.tick();
        ServerLevel level = (ServerLevel) level();
        BlockPos below = new BlockPos(at.getX(), at.getY() - 1, at.getZ());
        if (level.getBlockState(below).getBlock().shape.toAabbs().isEmpty()) {
            moveInto(tickCount % 4 == 0 ? below : at);
            return;
        }
        level.remove(this);
        if (level.getBlockState(at).canBeReplaced()) {
            level.setBlock(at, state, 3);
        } else if (dropItem) {
            level.addFreshEntity(new ItemEntity(level, getX(), getY(), getZ(), ItemStack.of(state.getBlock())));
        }
    }

    @Override
    public boolean hurtServer(ServerLevel level, DamageSource source, float damage) {
        return false;
    }

    @Override
    public boolean isAlive() {
        return !removed;
    }
}
