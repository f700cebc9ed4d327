package hordeflow.fabric;

import hordeflow.runtime.Config;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.core.registries.Registries;
import net.minecraft.resources.Identifier;
import net.minecraft.tags.TagKey;

/**
 * What the admin probably believes to work, but does not: missing hooks, claims that the horde cannot ask about, and
 * entries of block lists that match nothing. Use it on the server thread only.
 */
public final class SetupWarnings {
    private final Config config;
    /** These warnings hold until the server restarts. */
    private final List<Warning> lasting = new ArrayList<>();

    private List<Config.ListedBlock> checkedBlocks = List.of();
    private Set<Warning> unknownBlocks = Set.of();

    SetupWarnings(Config config) {
        this.config = config;
    }

    /** Finds and logs the warnings that hold as the server starts. */
    void logAll() {
        lasting.addAll(HookCheck.warnings());
        lasting.addAll(ClaimMods.warnings());
        lasting.forEach(Warning::log);
        checkBlocks();
    }

    /** Gives every warning that holds now. */
    public List<Warning> all() {
        checkChangedOptions();
        return Stream.concat(lasting.stream(), unknownBlocks.stream()).toList();
    }

    /** Logs and gives the warnings that are new because the options have changed. It is cheap if they have not. */
    public List<Warning> checkChangedOptions() {
        return Objects.equals(checkedBlocks, config.listedBlocks()) ? List.of() : checkBlocks();
    }

    /** Checks the block lists against the game's blocks and tags, and logs and gives the warnings that are new. */
    List<Warning> checkBlocks() {
        Set<Warning> known = unknownBlocks;
        checkedBlocks = config.listedBlocks();
        unknownBlocks = checkedBlocks.stream()
                .filter(listed -> !matchesAnyBlock(listed.id()))
                .map(SetupWarnings::warningAbout)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<Warning> added = unknownBlocks.stream()
                .filter(warning -> !known.contains(warning))
                .toList();
        added.forEach(Warning::log);
        return added;
    }

    private static boolean matchesAnyBlock(String entry) {
        boolean isTag = entry.startsWith("#");
        Identifier id = Identifier.tryParse(isTag ? entry.substring(1) : entry);
        if (id == null) {
            return false;
        }
        if (isTag) {
            return BuiltInRegistries.BLOCK
                    .getTagOrEmpty(TagKey.create(Registries.BLOCK, id))
                    .iterator()
                    .hasNext();
        }
        return BuiltInRegistries.BLOCK.getOptional(id).isPresent();
    }

    private static Warning warningAbout(Config.ListedBlock listed) {
        String stage = listed.stage();
        if (stage == null) {
            return new Warning("hordeflow.warning.unknown_block", listed.id(), listed.option());
        }
        return new Warning("hordeflow.warning.unknown_stage_block", listed.id(), listed.option(), stage);
    }
}
