package com.mojang.brigadier.builder;

import com.mojang.brigadier.Command;
import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.suggestion.SuggestionProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Also serves as the node that it would build. */
@SuppressWarnings("unchecked")
public abstract class ArgumentBuilder<S, T extends ArgumentBuilder<S, T>> {
    public final String name;
    public final ArgumentType<?> type;
    public final List<ArgumentBuilder<S, ?>> children = new ArrayList<>();
    public Command<S> command;
    public ArgumentBuilder<S, ?> redirect;
    public Predicate<S> requirement = _ -> true;
    public SuggestionProvider<S> suggestions;

    ArgumentBuilder(String name, ArgumentType<?> type) {
        this.name = name;
        this.type = type;
    }

    public T then(ArgumentBuilder<S, ?> child) {
        children.add(child);
        return (T) this;
    }

    public T executes(Command<S> command) {
        this.command = command;
        return (T) this;
    }

    public T requires(Predicate<S> requirement) {
        this.requirement = requirement;
        return (T) this;
    }
}
