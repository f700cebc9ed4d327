package hordeflow.runtime;

import hordeflow.runtime.wire.BlockEntry;
import hordeflow.runtime.wire.OptionChange;
import hordeflow.runtime.wire.OptionName;
import hordeflow.runtime.wire.Setting;
import hordeflow.runtime.wire.Settings;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A copy of the options that the library has in force, which any thread may read. */
final class CachedConfig implements Config {
    private record Snapshot(
            int version,
            List<Option> options,
            Map<String, Setting> byName,
            Set<String> sounds,
            List<ListedBlock> blocks) {}

    /** How changes reach the library. */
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
    private volatile Snapshot current = new Snapshot(0, List.of(), Map.of(), Set.of(), List.of());

    CachedConfig(Link link) {
        this.link = link;
    }

    /** Takes up the library's answer, on the engine's thread. The answer must not be used again. */
    Reply adopt(Settings settings) {
        List<Option> options =
                settings.options.stream().map(CachedConfig::option).toList();
        current = new Snapshot(
                current.version + (options.equals(current.options) ? 0 : 1),
                options,
                settings.options.stream().collect(Collectors.toUnmodifiableMap(s -> s.name, Function.identity())),
                settings.options.stream()
                        .filter(setting -> setting.name.equals(SOUND_RADII))
                        .flatMap(setting -> setting.entries.stream())
                        .map(CachedConfig::nameIn)
                        .collect(Collectors.toUnmodifiableSet()),
                settings.blockEntries.stream().map(CachedConfig::listedBlock).toList());
        return new Reply(
                settings.applied,
                settings.messages.stream().map(line -> line.text).toList());
    }

    /** The library has checked that such an entry is a name, an equals sign and a number. */
    private static String nameIn(String entry) {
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

    /** Counts the changes. */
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
        return link.change(change).exceptionally(fault -> {
            Throwable cause =
                    fault instanceof CompletionException && fault.getCause() != null ? fault.getCause() : fault;
            return new Reply(false, List.of(String.valueOf(cause.getMessage())));
        });
    }
}
