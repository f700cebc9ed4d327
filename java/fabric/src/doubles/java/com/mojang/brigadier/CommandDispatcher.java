package com.mojang.brigadier;

import com.mojang.brigadier.builder.ArgumentBuilder;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import com.mojang.brigadier.tree.LiteralCommandNode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Starts with one command of the game's, {@code execute run}, which redirects to the root. */
public class CommandDispatcher<S> {
    private final LiteralArgumentBuilder<S> root = new LiteralArgumentBuilder<>("");

    /** The last node that was read, and the position in the input just after it. */
    private record Parse<S>(ArgumentBuilder<S, ?> node, int end) {}

    public CommandDispatcher() {
        LiteralArgumentBuilder<S> run = new LiteralArgumentBuilder<>("run");
        run.redirect = root;
        root.then(new LiteralArgumentBuilder<S>("execute").then(run));
    }

    public LiteralCommandNode<S> register(LiteralArgumentBuilder<S> command) {
        root.then(command);
        return new LiteralCommandNode<>();
    }

    public int execute(String input, S source) throws CommandSyntaxException {
        CommandContext<S> context = new CommandContext<>(source);
        return find(input, context).run(context.getLastChild());
    }

    /** Throws if the input is not a whole command. It runs nothing. */
    public void check(String input, S source) throws CommandSyntaxException {
        find(input, new CommandContext<>(source));
    }

    private Command<S> find(String input, CommandContext<S> context) throws CommandSyntaxException {
        Parse<S> parse = follow(root, input, 0, "(?= |$)", context);
        // A space at the end is left unread too.
        if (parse.end() < input.length()) {
            throw new CommandSyntaxException("Unknown command at: " + input.substring(parse.end()));
        }
        if (parse.node().command == null) {
            throw new CommandSyntaxException("Incomplete command: " + input);
        }
        return parse.node().command;
    }

    /** Returns what Tab offers to replace the last argument of the input with, in alphabetical order. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public List<String> complete(String input, S source) throws CommandSyntaxException {
        CommandContext<S> context = new CommandContext<>(source);
        Parse<S> parse = follow(root, input, 0, "(?= )", context);
        int start = parse.end() == 0 ? 0 : parse.end() + 1;
        List<String> completedInputs = new ArrayList<>();
        SuggestionsBuilder out = new SuggestionsBuilder(input, start, completedInputs);
        for (ArgumentBuilder<S, ?> next : choicesAfter(parse.node(), source)) {
            if (next instanceof LiteralArgumentBuilder<?> && next.name.startsWith(out.getRemaining())) {
                out.offer(next.name);
            } else if (next.suggestions != null) {
                // Brigadier 1.3.10 passes the outermost context here, even after a redirect.
                next.suggestions.getSuggestions(context, out);
            }
        }
        return completedInputs.stream()
                .map(completed -> completed.substring(start))
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    /** Reads as many nodes as it can. {@code boundary} is a regular expression for what must follow each. */
    private Parse<S> follow(
            ArgumentBuilder<S, ?> node, String input, int end, String boundary, CommandContext<S> context) {
        int start = end == 0 ? 0 : end + 1;
        if (start >= input.length()) {
            return new Parse<>(node, end);
        }
        for (ArgumentBuilder<S, ?> next : choicesAfter(node, context.getSource())) {
            // The atomic group keeps a greedy argument from giving back its last word.
            Matcher match = Pattern.compile("(?>" + next.type.pattern() + ")" + boundary)
                    .matcher(input)
                    .region(start, input.length());
            if (match.lookingAt() && next.type.accepts(match.group())) {
                context.getLastChild().arguments().put(next.name, match.group());
                if (next.redirect != null) {
                    context.getLastChild().beginChild();
                }
                return follow(next, input, match.end(), boundary, context);
            }
        }
        return new Parse<>(node, end);
    }

    private List<ArgumentBuilder<S, ?>> choicesAfter(ArgumentBuilder<S, ?> node, S source) {
        List<ArgumentBuilder<S, ?>> children = node.redirect == null ? node.children : node.redirect.children;
        return children.stream().filter(child -> child.requirement.test(source)).toList();
    }
}
