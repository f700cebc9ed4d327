package hordeflow.fabric.host;

import hordeflow.fabric.HordeflowMod;
import hordeflow.runtime.wire.Cue;
import java.util.HashSet;
import java.util.Set;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.functions.CommandFunction;
import net.minecraft.server.ServerFunctionManager;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.Vec3;

/** Runs the function tags with which data packs script the horde. They run as the game's tick functions do. */
final class PackFunctions {
    private final ServerLevel level;
    private final Set<String> failedTags = new HashSet<>();

    PackFunctions(ServerLevel level) {
        this.level = level;
    }

    void run(Cue cue) {
        switch (cue.tag) {
            case WARNING -> run("night_warning", sender());
            case WAVE -> run("night_wave", sender());
            case END -> run("night_end", sender());
            case STAGE -> run("stage", sender());
            case BREACH ->
                run("breach", sender().withPosition(new Vec3(cue.breach.x + 0.5, cue.breach.y, cue.breach.z + 0.5)));
        }
    }

    void runAs(Mob spawned) {
        Vec3 at = new Vec3(spawned.getX(), spawned.getY(), spawned.getZ());
        run("night_spawn", sender().withEntity(spawned).withPosition(at));
    }

    private CommandSourceStack sender() {
        return level.getServer().getFunctions().getGameLoopSender().withLevel(level);
    }

    private void run(String tag, CommandSourceStack sender) {
        ServerFunctionManager manager = level.getServer().getFunctions();
        for (CommandFunction<CommandSourceStack> function : manager.getTag(HordeflowMod.id(tag))) {
            try {
                manager.execute(function, sender);
            } catch (LinkageError | StackOverflowError fault) {
                // The game catches and logs a function's exceptions, but not the errors of another mod's command.
                boolean isFirstFault = failedTags.add(tag);
                if (isFirstFault) {
                    HordeflowMod.LOG.warn(
                            "A function in the tag #hordeflow:{} failed ({}). The horde goes on.",
                            tag,
                            fault.toString());
                }
            }
        }
    }
}
