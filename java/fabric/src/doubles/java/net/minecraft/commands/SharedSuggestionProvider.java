package net.minecraft.commands;

import com.mojang.brigadier.suggestion.Suggestions;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import net.minecraft.server.permissions.PermissionSetSupplier;

public interface SharedSuggestionProvider extends PermissionSetSupplier {
    static CompletableFuture<Suggestions> suggest(Iterable<String> values, SuggestionsBuilder builder) {
        // The game offers a value if the typed text begins it, or begins a part of it after one of three characters.
        Pattern typed = Pattern.compile("(^|[._/])" + Pattern.quote(builder.getRemaining()), Pattern.CASE_INSENSITIVE);
        for (String value : values) {
            if (typed.matcher(value).find()) {
                builder.offer(value);
            }
        }
        return CompletableFuture.completedFuture(new Suggestions());
    }
}
