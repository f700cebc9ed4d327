package hordeflow.fabric.command;

import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.api.BlockPoint;
import hordeflow.api.FieldId;
import hordeflow.api.FieldReading;
import hordeflow.fabric.Dimension;
import hordeflow.fabric.host.GameLevel;
import hordeflow.runtime.wire.FieldView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.core.particles.ParticleTypes;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;

/** Implements {@code /horde field}, which shows the caller a flow field as particles that drift along it. */
final class FieldCommand {
    private static final int SHOW_TICKS = 300;
    private static final int REDRAW_INTERVAL_TICKS = 15;
    /** The field is drawn this far to each side of the viewer. */
    private static final int DRAWN_RADIUS_BLOCKS = 8;

    /** The field is drawn this far above and below the viewer. */
    private static final int DRAWN_HEIGHT_BLOCKS = 3;
    /** The radius of the field that is made for the viewer if no hunters use one nearby. */
    private static final int OWN_FIELD_RADIUS_BLOCKS = 32;
    /** The starting speed of a particle. With its drag, a particle drifts about one block. */
    private static final double PARTICLE_BLOCKS_PER_TICK = 0.09;

    private FieldCommand() {}

    static LiteralArgumentBuilder<CommandSourceStack> build(LiteralArgumentBuilder<CommandSourceStack> node) {
        return node.executes(Call.local(FieldCommand::start));
    }

    private static int start(Call call, Dimension here) throws CommandSyntaxException {
        ServerPlayer viewer = call.source().getPlayerOrException();
        BlockPoint feet = call.feet();
        return call.when(here.session().fields(), fields -> {
            Optional<FieldView> nearest = fields.stream()
                    .filter(field -> field.hunters > 0 && distance(field, feet) <= 2 * OWN_FIELD_RADIUS_BLOCKS)
                    .min(Comparator.comparingDouble(field -> distance(field, feet)));
            if (nearest.isPresent()) {
                call.say("hordeflow.field.hunt", nearest.get().hunters);
                return show(call, here, viewer, new FieldId(nearest.get().id));
            }
            call.say("hordeflow.field.own");
            return call.when(
                    here.session().submitField(feet, OWN_FIELD_RADIUS_BLOCKS, SHOW_TICKS),
                    field -> show(call, here, viewer, field));
        });
    }

    private static double distance(FieldView field, BlockPoint from) {
        return Math.hypot(Math.hypot(field.goal.x - from.x(), field.goal.z - from.z()), field.goal.y - from.y());
    }

    private static int show(Call call, Dimension here, ServerPlayer viewer, FieldId field) {
        ServerLevel level = call.source().getLevel();
        long start = level.getGameTime();
        here.repeat(viewer, () -> {
            long age = level.getGameTime() - start;
            boolean viewerPresent = viewer.isAlive() && viewer.level().equals(level);
            if (age >= SHOW_TICKS || !viewerPresent) {
                return false;
            }
            if (age % REDRAW_INTERVAL_TICKS == 1) {
                List<BlockPoint> cells = cellsAround(viewer);
                call.later(here.session().readField(field, cells), readings -> {
                    draw(level, here.blocks(), viewer, cells, readings);
                    return 1;
                });
            }
            return true;
        });
        return 1;
    }

    private static List<BlockPoint> cellsAround(ServerPlayer viewer) {
        BlockPoint feet = DigBans.blockAt(viewer.getX(), viewer.getY(), viewer.getZ());
        List<BlockPoint> cells = new ArrayList<>();
        for (int y = -DRAWN_HEIGHT_BLOCKS; y <= DRAWN_HEIGHT_BLOCKS; y++) {
            for (int z = -DRAWN_RADIUS_BLOCKS; z <= DRAWN_RADIUS_BLOCKS; z++) {
                for (int x = -DRAWN_RADIUS_BLOCKS; x <= DRAWN_RADIUS_BLOCKS; x++) {
                    cells.add(new BlockPoint(feet.x() + x, feet.y() + y, feet.z() + z));
                }
            }
        }
        return cells;
    }

    /**
     * Draws the cells in which a zombie can stand. A volume field also has paths from inside rock and from mid-air, but
     * their particles would hide the rest.
     */
    private static void draw(
            ServerLevel level,
            GameLevel blocks,
            ServerPlayer viewer,
            List<BlockPoint> cells,
            List<FieldReading> readings) {
        for (int i = 0; i < cells.size(); i++) {
            BlockPoint at = cells.get(i);
            if (readings.get(i) instanceof FieldReading.Way way && blocks.standable(at.x(), at.y(), at.z())) {
                BlockPoint next = way.next();
                // With a count of 0, the game uses the spread as the particle's velocity.
                level.sendParticles(
                        viewer,
                        ParticleTypes.END_ROD,
                        true,
                        true,
                        at.x() + 0.5,
                        at.y() + 0.3,
                        at.z() + 0.5,
                        0,
                        next.x() - at.x(),
                        next.y() - at.y(),
                        next.z() - at.z(),
                        PARTICLE_BLOCKS_PER_TICK);
            }
        }
    }
}
