package com.mojang.brigadier.context;

import java.util.HashMap;
import java.util.Map;

/** A redirect begins a child context. No context knows the arguments of another. */
public class CommandContext<S> {
    private final S source;
    private final Map<String, String> arguments = new HashMap<>();
    private CommandContext<S> child;

    public CommandContext(S source) {
        this.source = source;
    }

    public S getSource() {
        return source;
    }

    public CommandContext<S> getLastChild() {
        return child == null ? this : child.getLastChild();
    }

    public Map<String, String> arguments() {
        return arguments;
    }

    public void beginChild() {
        child = new CommandContext<>(source);
    }
}
