package hordeflow.live;

import net.minestom.server.coordinate.Point;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.generator.GenerationUnit;
import net.minestom.server.instance.generator.Generator;

/** Generates dry, rolling grassland of whole blocks, whose surface lies between y = 61 and 65. */
final class Hills implements Generator {
    private static final int SOIL_DEPTH = 3;
    private static final int SOLID_STONE_BELOW_Y = 48;

    @Override
    public void generate(GenerationUnit chunk) {
        Point start = chunk.absoluteStart();
        chunk.modifier().fillHeight(start.blockY(), SOLID_STONE_BELOW_Y, Block.STONE);
        for (int x = start.blockX(); x < chunk.absoluteEnd().blockX(); x++) {
            for (int z = start.blockZ(); z < chunk.absoluteEnd().blockZ(); z++) {
                int top = 63 + (int) Math.round(1.2 * Math.sin(x / 4.0) + Math.sin(z / 6.0 + x / 11.0));
                for (int y = SOLID_STONE_BELOW_Y; y < top; y++) {
                    chunk.modifier().setBlock(x, y, z, y < top - SOIL_DEPTH ? Block.STONE : Block.DIRT);
                }
                chunk.modifier().setBlock(x, top, z, Block.GRASS_BLOCK);
                if (Math.floorMod(x * 7 + z * z, 5) == 0) {
                    chunk.modifier().setBlock(x, top + 1, z, Block.SHORT_GRASS);
                }
            }
        }
    }
}
