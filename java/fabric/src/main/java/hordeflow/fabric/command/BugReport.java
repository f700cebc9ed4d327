package hordeflow.fabric.command;

import hordeflow.fabric.HordeServer;
import hordeflow.fabric.HordeflowMod;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import net.fabricmc.loader.api.FabricLoader;
import net.fabricmc.loader.api.ModContainer;

/** Implements {@code /horde status report}. The report goes to the log, because text cannot be copied from the chat. */
final class BugReport {
    private BugReport() {}

    static int write(Call call) {
        List<String> lines = new ArrayList<>();
        lines.add("----- Hordeflow " + HordeflowMod.version() + " report -----");
        lines.add(describeMachine());
        lines.add("Mods: " + installedMods());
        lines.addAll(call.transcribe(() -> describeHorde(call)));
        lines.add("----- End of report -----");
        HordeflowMod.LOG.info("Copy the lines below into your bug report.\n{}", String.join("\n", lines));
        return call.say("hordeflow.status.reported");
    }

    private static String describeMachine() {
        Runtime jvm = Runtime.getRuntime();
        return "Java %s on %s %s, %d cores, %d MB of heap"
                .formatted(
                        Runtime.version(),
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"),
                        jvm.availableProcessors(),
                        jvm.maxMemory() >> 20);
    }

    /** Lists the game, the loader and the mods with their versions, without the modules that a mod has inside it. */
    private static String installedMods() {
        return FabricLoader.getInstance().getAllMods().stream()
                .filter(mod -> mod.getContainingMod().isEmpty())
                .map(ModContainer::getMetadata)
                .map(mod -> mod.getId() + " " + mod.getVersion().getFriendlyString())
                .sorted()
                .collect(Collectors.joining(", "));
    }

    private static void describeHorde(Call call) {
        if (Call.isHordeWorking()) {
            StatusCommand.report(call);
        } else {
            call.say(Call.whySwitchedOff());
            StatusCommand.sayHooks(call);
        }
        boolean hasOptions = HordeServer.running().isPresent()
                && !call.runtime().config().options().isEmpty();
        if (hasOptions) {
            ConfigCommand.listChanged(call);
        }
    }
}
