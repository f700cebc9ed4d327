package net.minecraft.world.level.block.state.properties;

import net.minecraft.core.Direction;

public class BlockStateProperties {
    public static final BooleanProperty LIT = new BooleanProperty();
    public static final BooleanProperty OPEN = new BooleanProperty();
    public static final EnumProperty<DoubleBlockHalf> DOUBLE_BLOCK_HALF = new EnumProperty<>();
    public static final EnumProperty<Direction> VERTICAL_DIRECTION = new EnumProperty<>();
    public static final EnumProperty<SpeleothemThickness> SPELEOTHEM_THICKNESS = new EnumProperty<>();
}
