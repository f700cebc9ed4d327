package hordeflow.live;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Prints the table of {@code make live-bench}. The arguments are a folder to work in, the zombie counts of the chases,
 * their guides, the zombie count of the siege, the middle and the save. An empty argument has its default, and a count of
 * 0 leaves its rows out.
 */
final class Bench {
    private Bench() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String[] counts = orDefault(arguments[1], "70,1000").split(",", -1);
        String[] guides = orDefault(arguments[2], "idle,navigator,hordeflow").split(",", -1);
        String besiegers = orDefault(arguments[3], "4000");
        String middle = orDefault(arguments[4], "0,64,0");
        String save = arguments[5];

        IO.println(Figures.HEADING);
        for (String count : counts) {
            for (String guide : count.equals("0") ? new String[0] : guides) {
                String folder = Path.of(arguments[0], count + guide).toString();
                run(Chase.class, List.of(folder, middle, save, count, guide));
            }
        }
        if (!besiegers.equals("0")) {
            run(SettledSiege.class, List.of(Path.of(arguments[0], "siege").toString(), middle, save, besiegers));
        }
    }

    private static String orDefault(String argument, String otherwise) {
        return argument.isEmpty() ? otherwise : argument;
    }

    /**
     * Runs a scene in its own process, so that none inherits another's heap or compiled code. It uses Java's default
     * garbage collector.
     */
    private static void run(Class<?> scene, List<String> arguments) throws IOException, InterruptedException {
        ProcessBuilder row = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-Dminestom.chunk-view-distance=3",
                // The player has no client that could answer keep-alive packets.
                "-Dminestom.keep-alive-kick=86400000",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-cp",
                System.getProperty("java.class.path"),
                scene.getName());
        row.command().addAll(arguments);
        int status = row.inheritIO().start().waitFor();
        if (status != 0) {
            System.exit(status);
        }
    }
}
