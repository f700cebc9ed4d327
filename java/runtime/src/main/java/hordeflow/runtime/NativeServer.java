package hordeflow.runtime;

import hordeflow.runtime.host.HostLog;
import hordeflow.runtime.wire.Nothing;
import hordeflow.runtime.wire.Opened;
import hordeflow.runtime.wire.Settings;
import hordeflow.runtime.wire.Starting;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadFactory;

/** Holds the engine's thread, and the loaded library's handle for this server. */
final class NativeServer {
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(10);

    final EngineThread thread;

    /** Only the engine's thread uses the handle. It is 0 until the library has started. */
    private long handle;

    NativeServer(ThreadFactory threads, FailSwitch failSwitch, HostLog log) {
        thread = new EngineThread(threads, failSwitch, log);
    }

    /** Starts the library's side of the server, and reads the config file into {@code config}. */
    CompletableFuture<Config.Reply> start(Path configFile, CachedConfig config) {
        Starting request = new Starting();
        request.configFile = configFile.toAbsolutePath().toString();
        return configure(config, (library, _) -> {
            handle = library.start(0, request, new Opened()).handle;
            Settings settings = library.settings(handle, EngineThread.NOTHING, new Settings());
            thread.log(settings.messages);
            return settings;
        });
    }

    /** Makes a change. Its messages are not logged, because they go to whoever asked for it. */
    CompletableFuture<Config.Reply> configure(CachedConfig config, CachedConfig.Change change) {
        return thread.ask(library -> config.adopt(change.make(library, handle)));
    }

    long handle() {
        return handle;
    }

    /** Stops the library's side of the server after the queued jobs. Returns false if that took too long. */
    boolean close() {
        thread.run(library -> {
            if (handle != 0) {
                library.stop(handle, EngineThread.NOTHING, new Nothing());
            }
        });
        return thread.close(STOP_TIMEOUT);
    }
}
