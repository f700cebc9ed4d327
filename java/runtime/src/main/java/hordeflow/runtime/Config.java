package hordeflow.runtime;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Gives access to the config file and the options in force. Any thread may call these methods, and none waits. A change
 * reaches every dimension before its future completes, on the engine's thread.
 */
public interface Config {
    /**
     * The result of a change.
     *
     * @param applied false if the change was refused, and the options are as they were
     * @param messages lines for the admin: what changed, any warnings, or why it was refused
     */
    record Reply(boolean applied, List<String> messages) {}

    /**
     * A block id or a {@code #tag} that a list option names.
     *
     * @param stage the stage that sets the option, or null for the admin's own value
     */
    record ListedBlock(String option, @Nullable String stage, String id) {}

    /** Returns the blocks and tags in every list option, including those that stages set. It allocates nothing. */
    List<ListedBlock> listedBlocks();

    /** Returns what was wrong with the config file and the mind file when they were last read, one line for each. */
    List<String> problems();

    /** Returns whether the option with this exact name is a list of block ids and tags. */
    boolean listsBlocks(String name);

    /** Returns the admin's own value of the option with this exact name in seconds or minutes, if it counts ticks. */
    Optional<String> duration(String name);

    /** Returns every option, section by section. The list is empty if the library could not be loaded. */
    List<Option> options();

    /** Finds an option by its name in any letter case. */
    default Optional<Option> option(String name) {
        return options().stream()
                .filter(option -> option.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /**
     * Returns the value in force of the switch with this exact name, or false if there is none. It allocates nothing.
     */
    boolean isOn(String name);

    /** Returns the value in force of the number with this exact name, or 0 if there is none. It allocates nothing. */
    double number(String name);

    /** Returns the sound ids in the option {@code soundRadii}. It allocates nothing. */
    Set<String> audibleSounds();

    /** Changes an option and writes it to the file. The future never fails: a refusal is a reply. */
    CompletableFuture<Reply> set(String name, String value);

    /** Puts an option back to its default. The future never fails. */
    CompletableFuture<Reply> reset(String name);

    /** Reads the file again. The future never fails. */
    CompletableFuture<Reply> reload();
}
