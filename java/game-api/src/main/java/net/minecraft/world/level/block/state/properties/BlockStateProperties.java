package net.minecraft.world.level.block.state.properties;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.Direction;

@Source(Source.GAME)
public class BlockStateProperties {
    @Seen(line = 30)
    public static final BooleanProperty LIT = null;

    @Seen(line = 34)
    public static final BooleanProperty OPEN = null;

    @Seen(line = 71)
    public static final EnumProperty<DoubleBlockHalf> DOUBLE_BLOCK_HALF = null;

    @Seen(line = 140)
    public static final EnumProperty<Direction> VERTICAL_DIRECTION = null;

    @Seen(line = 141)
    public static final EnumProperty<SpeleothemThickness> SPELEOTHEM_THICKNESS = null;
}
