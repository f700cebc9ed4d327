package net.minecraft.commands;

import com.mojang.brigadier.suggestion.Suggestions;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.concurrent.CompletableFuture;
import net.minecraft.server.permissions.PermissionSetSupplier;

@Source(Source.GAME)
public interface SharedSuggestionProvider extends PermissionSetSupplier {
    @Seen(line = 226)
    static CompletableFuture<Suggestions> suggest(Iterable<String> values, SuggestionsBuilder builder) {
        throw new AbstractMethodError();
    }
}
