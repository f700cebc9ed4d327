package hordeflow.runtime.loader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderSearchTest {
    private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);

    private final Path configured;
    private final Path game;
    private final Path temp;
    private final List<Path> noexec = new ArrayList<>();
    private final List<Path> linked = new ArrayList<>();

    FolderSearchTest(@TempDir Path root) throws IOException {
        configured = root.resolve("configured");
        game = root.resolve("my game/natives");
        temp = Files.createDirectory(root.resolve("temp"));
    }

    private Path load(String content) {
        FolderSearch search = new FolderSearch(new LibraryFile(content.getBytes(UTF_8), ".so"), file -> {
            if (noexec.stream().anyMatch(file::startsWith)) {
                throw new UnsatisfiedLinkError("failed to map segment\r\nfrom shared object");
            }
            linked.add(file);
        });
        return search.load(List.of(configured.toString(), game.toString()), temp.toString());
    }

    private static Set<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.collect(Collectors.toSet());
        }
    }

    @Test
    void itTriesTheConfiguredFolderThenTheGameFolderThenTemp() throws IOException {
        for (Path expected : List.of(configured, game, temp)) {
            linked.clear();
            Path file = load("engine");
            assertTrue(file.startsWith(expected), file::toString);
            assertEquals(List.of(file), linked);
            noexec.add(expected);
        }
        assertEquals(Set.of(), filesIn(temp));
    }

    @Test
    void whenEveryFolderFailsOneLineGivesEachCauseAndTheRemedy() throws IOException {
        Files.createFile(configured);
        noexec.addAll(List.of(game, temp));
        String message = assertThrows(LoadFailure.class, () -> load("engine")).toString();
        assertEquals(1, message.lines().count());
        for (String part : List.of(
                configured + " (not a folder)",
                game + " (failed to map segment from shared object)",
                temp + " (failed to map",
                "-Dhordeflow.nativeDir=")) {
            assertTrue(message.contains(part), message);
        }
        assertEquals(Set.of(), filesIn(temp));
    }

    @Test
    void aFolderNameThatIsNoValidPathIsSkipped() {
        FolderSearch search = new FolderSearch(new LibraryFile(new byte[1], ".so"), linked::add);
        assertTrue(
                search.load(List.of("a\0b", game.toString()), temp.toString()).startsWith(game));
    }

    @Test
    void anIntactCopyIsUsedAgainWithoutAWrite() throws IOException {
        Path first = Files.setLastModifiedTime(load("engine"), LONG_AGO);
        assertEquals(first, load("engine"));
        assertEquals(LONG_AGO, Files.getLastModifiedTime(first));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "eng", "enjine"})
    void aDamagedCopyIsNeitherLoadedNorOverwritten(String damaged) throws IOException {
        Path first = Files.writeString(load("engine"), damaged);
        Path second = load("engine");
        assertEquals(Set.of(first, second), filesIn(configured));
        assertEquals(List.of(damaged, "engine"), List.of(Files.readString(first), Files.readString(second)));
    }

    @Test
    void anUpgradeLeavesTheOldFileAsItIs() throws IOException {
        Path old = load("version 1");
        assertNotEquals(old, load("version 2"));
        assertEquals("version 1", Files.readString(old));
    }

    @Test
    void onlyOurOwnOldFilesAreRemoved() throws IOException {
        Files.setLastModifiedTime(load("version 1"), LONG_AGO);
        Path foreign = Files.setLastModifiedTime(Files.createFile(configured.resolve("hordeflow-mine.so")), LONG_AGO);
        Path current = load("version 2");
        assertEquals(Set.of(foreign, current), filesIn(configured));
    }
}
