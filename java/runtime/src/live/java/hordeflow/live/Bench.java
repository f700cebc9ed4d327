package hordeflow.live;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Prints the table of {@code make live-bench}. The arguments are a folder to work in, the zombie counts, the guides,
 * the middle of the chase and the save. An empty argument has its default.
 */
final class Bench {
    private Bench() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String[] counts = orDefault(arguments[1], "1000,5000").split(",", -1);
        String[] guides = orDefault(arguments[2], "idle,navigator,hordeflow").split(",", -1);
        String middle = orDefault(arguments[3], "0,64,0");
        String save = arguments[4];

        IO.println(Chase.HEADING);
        for (String count : counts) {
            for (String guide : guides) {
                String folder = Path.of(arguments[0], count + guide).toString();
                int status = runRow(List.of(folder, count, guide, middle, save));
                if (status != 0) {
                    System.exit(status);
                }
            }
        }
    }

    private static String orDefault(String argument, String otherwise) {
        return argument.isEmpty() ? otherwise : argument;
    }

    /**
     * Runs a row in its own process, so that no row inherits another's heap or compiled code. It uses Java's default
     * garbage collector.
     */
    private static int runRow(List<String> arguments) throws IOException, InterruptedException {
        ProcessBuilder row = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-Dminestom.chunk-view-distance=3",
                // The player has no client that could answer keep-alive packets.
                "-Dminestom.keep-alive-kick=86400000",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-cp",
                System.getProperty("java.class.path"),
                Chase.class.getName());
        row.command().addAll(arguments);
        return row.inheritIO().start().waitFor();
    }
}
