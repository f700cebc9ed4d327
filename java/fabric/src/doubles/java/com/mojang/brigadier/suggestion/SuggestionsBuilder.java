package com.mojang.brigadier.suggestion;

import java.util.List;

public class SuggestionsBuilder {
    private final String input;
    private final int start;
    private final List<String> completedInputs;

    /** Each offer is added to {@code completedInputs} as the whole input that accepting it would give. */
    public SuggestionsBuilder(String input, int start, List<String> completedInputs) {
        this.input = input;
        this.start = start;
        this.completedInputs = completedInputs;
    }

    public int getStart() {
        return start;
    }

    public String getRemaining() {
        return input.substring(start);
    }

    public SuggestionsBuilder createOffset(int start) {
        return new SuggestionsBuilder(input, start, completedInputs);
    }

    public void offer(String text) {
        if (!text.equals(getRemaining())) {
            completedInputs.add(input.substring(0, start) + text);
        }
    }
}
