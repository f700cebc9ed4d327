package com.mojang.brigadier.suggestion;

import java.util.ArrayList;
import java.util.List;

public class SuggestionsBuilder {
    public final List<String> offered = new ArrayList<>();
}
