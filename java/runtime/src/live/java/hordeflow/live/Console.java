package hordeflow.live;

import com.google.gson.Gson;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/**
 * Runs a server in the folder that its argument names. It answers each line of input with a line of JSON. When the
 * input ends it saves and stops, so it does not outlive the process that started it.
 */
final class Console {
    /** If the server is stuck, the process ends after this long without saving. */
    private static final int STOP_TIMEOUT_SECONDS = 60;

    private final LiveServer server;

    private Console(LiveServer server) {
        this.server = server;
    }

    public static void main(String[] arguments) {
        LiveServer.haltOnFault();
        Console console = new Console(LiveServer.start(Path.of(arguments[0]), Level.ALL));
        Gson json = new Gson();
        for (String line = IO.readln(); line != null; line = IO.readln()) {
            IO.println(json.toJson(console.run(new Scanner(line).useLocale(Locale.ROOT))));
        }
        CompletableFuture.runAsync(console.server::stop)
                .orTimeout(STOP_TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .join();
        System.exit(0);
    }

    private Object run(Scanner words) {
        String command = words.next();
        return switch (command) {
            case "port" -> server.port();
            case "fill" -> fill(point(words), point(words), Objects.requireNonNull(Block.fromState(words.next())));
            case "spawnpoint" -> {
                server.spawnPoint = point(words);
                yield true;
            }
            case "summon" -> server.summon(point(words).withYaw(words.nextFloat()));
            case "butcher" -> butcher();
            case "give" -> give(Objects.requireNonNull(Material.fromKey(words.next())), words.nextInt());
            case "skip" -> skip(words.nextLong());
            case "night" -> server.session.setNight(true).join().isEmpty();
            case "status" -> status();
            default -> throw new IllegalArgumentException("no such command: " + command);
        };
    }

    private static Pos point(Scanner words) {
        return new Pos(words.nextDouble(), words.nextDouble(), words.nextDouble());
    }

    /** Fills a box from the console's thread, as a world editor would. Returns the number of blocks. */
    private int fill(Pos min, Pos max, Block block) {
        int filled = 0;
        for (int x = min.blockX(); x <= max.blockX(); x++) {
            for (int y = min.blockY(); y <= max.blockY(); y++) {
                for (int z = min.blockZ(); z <= max.blockZ(); z++) {
                    server.instance.setBlock(x, y, z, block);
                    filled++;
                }
            }
        }
        return filled;
    }

    /** Removes every zombie, and returns their number. */
    private int butcher() {
        return LiveServer.betweenTicks(() -> {
            List<Entity> zombies = server.instance.getEntities().stream()
                    .filter(ZombieEntity.class::isInstance)
                    .toList();
            for (Entity zombie : zombies) {
                zombie.remove();
            }
            return zombies.size();
        });
    }

    /** Puts the items into each player's hand. */
    private boolean give(Material material, int count) {
        for (Player player : server.instance.getPlayers()) {
            player.setItemInMainHand(ItemStack.of(material, count));
        }
        return true;
    }

    /** Moves the game time on, and returns it. */
    private long skip(long ticks) {
        return LiveServer.betweenTicks(() -> {
            server.instance.setWorldAge(server.instance.getWorldAge() + ticks);
            return server.instance.getWorldAge();
        });
    }

    private Map<String, Object> status() {
        return Map.of(
                "gameTime", LiveServer.betweenTicks(server.instance::getWorldAge),
                "engine", server.session.status().join(),
                "costs", LiveServer.betweenTicks(server.session::costs));
    }
}
