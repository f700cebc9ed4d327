package hordeflow.fabric;

import hordeflow.runtime.HordeRuntime;
import java.util.ArrayList;
import java.util.List;
import net.fabricmc.loader.api.FabricLoader;

/** The claim mods that we know of, and what each needs before the horde can ask it about its claims. */
public final class ClaimMods {
    private record Mod(String id, String name) {
        boolean isInstalled() {
            return FabricLoader.getInstance().isModLoaded(id);
        }
    }

    /** A claim mod answers only if all the mods that it needs are installed too. */
    private record ClaimMod(Mod mod, List<Mod> needs) {}

    private static final Mod API = new Mod("common-protection-api", "Common Protection API");

    // Each id is from the mod's fabric.mod.json, in the repository and at the commit that its comment names.
    private static final List<ClaimMod> KNOWN = List.of(
            // Flemmli97/Flan@e547074
            new ClaimMod(new Mod("flan", "Flan"), List.of(API)),
            // Patbox/get-off-my-lawn-reserved@e80f09b
            new ClaimMod(new Mod("goml", "Get Off My Lawn"), List.of(API)),
            // terrarium-earth/Cadmus@385409d
            new ClaimMod(new Mod("cadmus", "Cadmus"), List.of(API)),
            // FTBTeam/FTB-Chunks@7181b97c and FTBTeam/FTB-XMod-Compat@f04c7ad
            new ClaimMod(new Mod("ftbchunks", "FTB Chunks"), List.of(new Mod("ftbxmodcompat", "FTB XMod Compat"), API)),
            // thexaero/open-parties-and-claims@7a540b82 and BasiqueEvangelist/CommonBridge@a1d0cb9
            new ClaimMod(
                    new Mod("openpartiesandclaims", "Open Parties and Claims"),
                    List.of(new Mod("common-bridge", "Common Bridge"), API)));

    private ClaimMods() {}

    /** Returns the names of the installed claim mods that the horde asks, and of the API through which it asks them. */
    public static List<String> respected() {
        if (!API.isInstalled() || CommonProtectionClaims.fault().isPresent()) {
            return List.of();
        }
        List<String> names = new ArrayList<>();
        for (ClaimMod known : KNOWN) {
            if (known.mod().isInstalled() && known.needs().stream().allMatch(Mod::isInstalled)) {
                names.add(known.mod().name());
            }
        }
        names.add("any mod that supports " + API.name());
        return names;
    }

    /** Gives a warning for each installed claim mod that cannot be asked. */
    static List<Warning> warnings() {
        List<Warning> warnings = new ArrayList<>();
        CommonProtectionClaims.fault()
                .ifPresent(cause ->
                        warnings.add(new Warning("hordeflow.warning.claim_api", cause, HordeRuntime.HOW_TO_REPORT)));
        for (ClaimMod known : KNOWN) {
            List<String> missing = known.needs().stream()
                    .filter(mod -> !mod.isInstalled())
                    .map(Mod::name)
                    .toList();
            if (known.mod().isInstalled() && !missing.isEmpty()) {
                warnings.add(
                        new Warning("hordeflow.warning.claim_mod", known.mod().name(), String.join(", ", missing)));
            }
        }
        return warnings;
    }
}
