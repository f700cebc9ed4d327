package hordeflow.fabric;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes to the server's log. Each line begins with the mod's name, because a server's console shows no logger's name. */
public final class ModLog {
    private static final String PREFIX = "[Hordeflow] ";

    private final Logger logger = LoggerFactory.getLogger("Hordeflow");

    ModLog() {}

    public void error(String pattern, Object... arguments) {
        logger.error(PREFIX + pattern, arguments);
    }

    public void warn(String pattern, Object... arguments) {
        logger.warn(PREFIX + pattern, arguments);
    }

    public void info(String pattern, Object... arguments) {
        logger.info(PREFIX + pattern, arguments);
    }

    public void debug(String pattern, Object... arguments) {
        logger.debug(PREFIX + pattern, arguments);
    }
}
