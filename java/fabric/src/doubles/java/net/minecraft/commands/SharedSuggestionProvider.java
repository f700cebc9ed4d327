package net.minecraft.commands;

import com.mojang.brigadier.suggestion.Suggestions;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import java.util.concurrent.CompletableFuture;
import net.minecraft.server.permissions.PermissionSetSupplier;

public interface SharedSuggestionProvider extends PermissionSetSupplier {
    static CompletableFuture<Suggestions> suggest(Iterable<String> values, SuggestionsBuilder builder) {
        values.forEach(builder.offered::add);
        return CompletableFuture.completedFuture(new Suggestions());
    }
}
