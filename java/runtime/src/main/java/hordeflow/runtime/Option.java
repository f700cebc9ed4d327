package hordeflow.runtime;

import java.util.List;

/**
 * Describes one option and the admin's own value, for commands and the screen.
 * Values are written as a person types them.
 *
 * @param range what the option accepts, in words, such as "a whole number from 1 to 40"
 * @param min the least value of a number, otherwise 0
 * @param max the greatest value of a number, otherwise 0
 * @param choices every value of a switch or a choice, otherwise empty
 */
public record Option(
        String section,
        String name,
        String help,
        Kind kind,
        String range,
        double min,
        double max,
        List<String> choices,
        String defaultValue,
        String value) {
    public enum Kind {
        SWITCH,
        WHOLE,
        NUMBER,
        CHOICE,
        LIST,
        TEXT
    }
}
