package hordeflow.runtime;

import hordeflow.api.BlockPoint;
import hordeflow.runtime.Session.Area;
import hordeflow.runtime.wire.Cell;
import hordeflow.runtime.wire.CellBox;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.Observation;
import hordeflow.runtime.wire.Rows;
import java.util.List;

/** Holds the boxes in which nothing may be broken or placed, and tells the engine when they change. */
final class ProtectedAreas {
    private List<Area> areas = List.of();
    private List<Area> claims = List.of();
    private boolean changed;

    void set(List<Area> latest) {
        if (!areas.equals(latest)) {
            areas = List.copyOf(latest);
            changed = true;
        }
    }

    /** Sets the outline of claimed land. Only the planner uses it, because it is coarse and may be out of date. */
    void setClaims(List<Area> latest) {
        if (!claims.equals(latest)) {
            claims = latest;
            changed = true;
        }
    }

    boolean covers(Cell at) {
        for (int i = 0; i < areas.size(); i++) {
            if (areas.get(i).contains(at.x, at.y, at.z)) {
                return true;
            }
        }
        return false;
    }

    void observe(Observation seen) {
        seen.hasProtected = changed;
        if (changed) {
            changed = false;
            seen.protectedValue.clear();
            addBoxes(areas, seen.protectedValue);
            addBoxes(claims, seen.protectedValue);
        }
    }

    private static void addBoxes(List<Area> from, Rows<CellBox> boxes) {
        for (Area area : from) {
            CellBox box = boxes.add();
            copyClamped(area.min(), box.min);
            copyClamped(area.max(), box.max);
        }
    }

    /** Copies a corner, clamped to the world. A host may give a box without an end by using the largest integers. */
    private static void copyClamped(BlockPoint corner, Cell cell) {
        int limit = Limits.MAX_COORDINATE;
        cell.set(
                Math.clamp(corner.x(), -limit, limit),
                Math.clamp(corner.y(), -limit, limit),
                Math.clamp(corner.z(), -limit, limit));
    }
}
