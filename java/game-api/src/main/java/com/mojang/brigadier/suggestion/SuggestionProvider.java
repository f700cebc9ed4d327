package com.mojang.brigadier.suggestion;

import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.concurrent.CompletableFuture;

@Source(Source.BRIGADIER)
public interface SuggestionProvider<S> {
    @Seen(line = 13)
    CompletableFuture<Suggestions> getSuggestions(CommandContext<S> context, SuggestionsBuilder builder)
            throws CommandSyntaxException;
}
