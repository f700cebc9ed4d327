package hordeflow.api;

import hordeflow.runtime.ClaimMap;
import hordeflow.runtime.HordeRuntime;
import hordeflow.runtime.Listeners;
import java.util.Optional;

/** The entry point of the API. */
public final class Hordeflow {
    private Hordeflow() {}

    /**
     * Finds the horde of a dimension. Any thread may call this.
     *
     * @param dimension its identifier, such as {@code minecraft:overworld}
     * @return empty if that dimension is not loaded or the mod has switched itself off
     */
    public static Optional<Horde> horde(String dimension) {
        return HordeRuntime.findHorde(dimension);
    }

    /**
     * Makes the horde respect these claims on every server of this process. Any thread may call this, at any time.
     *
     * @throws NullPointerException if {@code claims} is null
     */
    public static void addClaims(Claims claims) {
        ClaimMap.add(claims);
    }

    public static void removeClaims(Claims claims) {
        ClaimMap.remove(claims);
    }

    /**
     * Tells this listener of the horde's events on every server of this process. Any thread may call this, at any time.
     *
     * @throws NullPointerException if {@code listener} is null
     */
    public static void addListener(HordeListener listener) {
        Listeners.add(listener);
    }

    public static void removeListener(HordeListener listener) {
        Listeners.remove(listener);
    }
}
