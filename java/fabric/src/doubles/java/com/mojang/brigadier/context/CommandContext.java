package com.mojang.brigadier.context;

import java.util.Map;

public record CommandContext<S>(S source, Map<String, String> arguments) {
    public S getSource() {
        return source;
    }
}
