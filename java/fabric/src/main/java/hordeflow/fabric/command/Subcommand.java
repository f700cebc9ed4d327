package hordeflow.fabric.command;

import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import java.util.function.UnaryOperator;
import net.minecraft.commands.CommandSourceStack;

/**
 * One command under {@code /horde}.
 *
 * @param name the word after {@code /horde}, which also ends the command's permission node
 * @param helpKey the key of the command's line in {@code /horde help}
 * @param builder adds the command's forms to its node
 */
record Subcommand(String name, String helpKey, UnaryOperator<LiteralArgumentBuilder<CommandSourceStack>> builder) {}
