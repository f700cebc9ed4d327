package hordeflow.fabric.command;

import hordeflow.api.BlockPoint;
import hordeflow.fabric.Dimension;
import hordeflow.runtime.Session;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.core.BlockPos;

/** Tells the caller of a command why the horde will not dig. */
final class DigBans {
    private DigBans() {}

    /**
     * Lists the bans that apply to the whole dimension, and those that apply at any of these positions. Each cause is
     * named once.
     */
    static void explain(Call call, Dimension dimension, List<BlockPoint> positions) {
        for (String reason : dimension.status().digBans) {
            call.say("hordeflow.no_dig.dimension", dimension.name(), reason);
        }
        Map<String, BlockPoint> firstPositionByKey = new LinkedHashMap<>();
        List<Session.Area> areas = dimension.blocks().protectedAreas();
        for (BlockPoint at : positions) {
            if (!dimension.gameLevel().getWorldBorder().isWithinBounds(new BlockPos(at.x(), at.y(), at.z()))) {
                firstPositionByKey.putIfAbsent("hordeflow.no_dig.border", at);
            } else if (areas.stream().anyMatch(area -> area.contains(at.x(), at.y(), at.z()))) {
                firstPositionByKey.putIfAbsent("hordeflow.no_dig.spawn", at);
            }
            if (dimension.session().isClaimed(at)) {
                firstPositionByKey.putIfAbsent("hordeflow.no_dig.claim", at);
            }
        }
        firstPositionByKey.forEach((key, at) -> call.say(key, at.x(), at.y(), at.z()));
    }

    static BlockPoint blockAt(double x, double y, double z) {
        return new BlockPoint((int) Math.floor(x), (int) Math.floor(y), (int) Math.floor(z));
    }
}
