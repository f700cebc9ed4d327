package hordeflow.runtime;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The config file and the options in force. Any thread may call these methods, and none waits. A change reaches every
 * dimension before its future completes, on the engine's thread.
 */
public interface Config {
    /**
     * How a change went.
     *
     * @param applied false if it was refused, and the options are as they were
     * @param messages lines for the admin: what changed, any warnings, or why it was refused
     */
    record Reply(boolean applied, List<String> messages) {}

    /**
     * A block id or a {@code #tag} that a list option names.
     *
     * @param stage the stage that sets the option, or null for the admin's own value
     */
    record ListedBlock(String option, @Nullable String stage, String id) {}

    /** The blocks and tags in every list option, those of the stages too. Allocates nothing. */
    List<ListedBlock> listedBlocks();

    /** Every option, section by section. Empty if the library could not be loaded. */
    List<Option> options();

    /** Finds an option by its name in any letter case. */
    default Optional<Option> option(String name) {
        return options().stream()
                .filter(option -> option.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** The value in force of a switch, by its exact name; false if there is no such switch. Allocates nothing. */
    boolean isOn(String name);

    /** The value in force of a number, by its exact name; 0 if there is no such number. Allocates nothing. */
    double number(String name);

    /** The ids in {@code soundRadii}. Allocates nothing. */
    Set<String> audibleSounds();

    /** Changes an option and writes it to the file. Like the next two, its future never fails. */
    CompletableFuture<Reply> set(String name, String value);

    /** Puts an option back to its default. */
    CompletableFuture<Reply> reset(String name);

    /** Reads the file again. */
    CompletableFuture<Reply> reload();
}
