package hordeflow.runtime;

import hordeflow.runtime.wire.BlockEntry;
import hordeflow.runtime.wire.OptionChange;
import hordeflow.runtime.wire.OptionName;
import hordeflow.runtime.wire.Setting;
import hordeflow.runtime.wire.Settings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Keeps a copy of the options that the library has in force. Any thread may read it. */
final class CachedConfig implements Config {
    private record Snapshot(
            int version,
            List<Option> options,
            Map<String, Setting> byName,
            Set<String> sounds,
            List<ListedBlock> blocks,
            List<String> problems) {}

    /** Passes a change of options to the library. */
    @FunctionalInterface
    interface Link {
        CompletableFuture<Reply> change(Change change);
    }

    @FunctionalInterface
    interface Change {
        Settings make(Native library, long server);
    }

    private static final String SOUND_RADII = "soundRadii";

    private final Link link;
    private volatile Snapshot current = new Snapshot(0, List.of(), Map.of(), Set.of(), List.of(), List.of());

    CachedConfig(Link link) {
        this.link = link;
    }

    /**
     * Replaces the copy with the library's answer. Call it on the engine's thread. The copy keeps parts of {@code
     * settings}, so the caller must not reuse that object.
     */
    Reply adopt(Settings settings) {
        List<Option> options =
                settings.options.stream().map(CachedConfig::option).toList();
        int version = options.equals(current.options) ? current.version : current.version + 1;
        Map<String, Setting> byName = settings.options.stream()
                .collect(Collectors.toUnmodifiableMap(setting -> setting.name, Function.identity()));
        List<ListedBlock> blocks =
                settings.blockEntries.stream().map(CachedConfig::listedBlock).toList();
        current = new Snapshot(version, options, byName, soundIds(settings), blocks, List.copyOf(settings.problems));

        List<String> messages =
                settings.messages.stream().map(line -> line.text).toList();
        return new Reply(settings.applied, messages);
    }

    private static Set<String> soundIds(Settings settings) {
        return settings.options.stream()
                .filter(setting -> setting.name.equals(SOUND_RADII))
                .flatMap(setting -> setting.entries.stream())
                .map(CachedConfig::soundId)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** The library has checked that each entry is an id, an equals sign and a number. */
    private static String soundId(String entry) {
        return entry.substring(0, entry.indexOf('='));
    }

    private static ListedBlock listedBlock(BlockEntry entry) {
        return new ListedBlock(entry.option, entry.hasStage ? entry.stage : null, entry.id);
    }

    private static Option option(Setting setting) {
        return new Option(
                setting.section,
                setting.name,
                setting.help,
                Option.Kind.valueOf(setting.kind.name()),
                setting.range,
                setting.min,
                setting.max,
                List.copyOf(setting.choices),
                setting.defaultText,
                setting.text);
    }

    /** Returns a number that goes up whenever an option changes. */
    int version() {
        return current.version;
    }

    @Override
    public List<Option> options() {
        return current.options;
    }

    @Override
    public List<ListedBlock> listedBlocks() {
        return current.blocks;
    }

    @Override
    public List<String> problems() {
        return current.problems;
    }

    @Override
    public boolean listsBlocks(String name) {
        Setting setting = current.byName.get(name);
        return setting != null && setting.listsBlocks;
    }

    @Override
    public Optional<String> duration(String name) {
        Setting setting = current.byName.get(name);
        return setting != null && setting.hasDuration ? Optional.of(setting.duration) : Optional.empty();
    }

    @Override
    public boolean isOn(String name) {
        return number(name) != 0;
    }

    @Override
    public double number(String name) {
        Setting setting = current.byName.get(name);
        return setting == null ? 0 : setting.number;
    }

    @Override
    public Set<String> audibleSounds() {
        return current.sounds;
    }

    @Override
    public CompletableFuture<Reply> set(String name, String value) {
        OptionChange request = new OptionChange();
        request.name = name;
        request.value = value;
        return change((library, server) -> library.setOption(server, request, new Settings()));
    }

    @Override
    public CompletableFuture<Reply> reset(String name) {
        OptionName request = new OptionName();
        request.name = name;
        return change((library, server) -> library.resetOption(server, request, new Settings()));
    }

    @Override
    public CompletableFuture<Reply> reload() {
        return change((library, server) -> library.reloadOptions(server, EngineThread.NOTHING, new Settings()));
    }

    private CompletableFuture<Reply> change(Change change) {
        return link.change(change).exceptionally(CachedConfig::refusal);
    }

    private static Reply refusal(Throwable fault) {
        Throwable cause = fault instanceof CompletionException && fault.getCause() != null ? fault.getCause() : fault;
        return new Reply(false, List.of(String.valueOf(cause.getMessage())));
    }
}
