package hordeflow.fabric.net;

import hordeflow.fabric.HordeflowMod;
import hordeflow.runtime.Config;
import hordeflow.runtime.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

/**
 * A reply to the config screen, with the current options and the outcome of the screen's last request.
 *
 * @param opens whether a command sent the reply in order to open the screen
 */
public record OptionsReply(boolean opens, Config.Reply reply, List<Option> options) implements CustomPacketPayload {
    public static final CustomPacketPayload.Type<OptionsReply> TYPE =
            new CustomPacketPayload.Type<>(HordeflowMod.id("option_sheet"));

    static final StreamCodec<FriendlyByteBuf, OptionsReply> CODEC =
            StreamCodec.of((out, answer) -> answer.write(out), OptionsReply::read);

    /** The longest single text. A payload to a client may hold 1 MiB in all. */
    private static final int MAX_TEXT_CHARS = 256 * 1024;

    public static OptionsReply refusal(String why) {
        return new OptionsReply(false, new Config.Reply(false, List.of(why)), List.of());
    }

    @Override
    public CustomPacketPayload.Type<OptionsReply> type() {
        return TYPE;
    }

    private void write(FriendlyByteBuf out) {
        out.writeBoolean(opens).writeBoolean(reply.applied());
        writeTexts(out, reply.messages());
        out.writeVarInt(options.size());
        for (Option option : options) {
            writeTexts(
                    out,
                    List.of(
                            option.section(),
                            option.name(),
                            option.help(),
                            option.kind().name(),
                            option.range(),
                            option.defaultValue(),
                            option.value()));
            out.writeDouble(option.min()).writeDouble(option.max());
            writeTexts(out, option.choices());
        }
    }

    private static OptionsReply read(FriendlyByteBuf in) {
        boolean opens = in.readBoolean();
        Config.Reply reply = new Config.Reply(in.readBoolean(), readTexts(in));
        List<Option> options = new ArrayList<>();
        for (int remaining = in.readVarInt(); remaining > 0; remaining--) {
            options.add(readOption(in));
        }
        return new OptionsReply(opens, reply, options);
    }

    private static Option readOption(FriendlyByteBuf in) {
        List<String> texts = readTexts(in);
        String section = texts.get(0);
        String name = texts.get(1);
        String help = texts.get(2);
        Option.Kind kind = kindNamed(texts.get(3));
        String range = texts.get(4);
        String defaultValue = texts.get(5);
        String value = texts.get(6);
        double min = in.readDouble();
        double max = in.readDouble();
        List<String> choices = readTexts(in);
        return new Option(section, name, help, kind, range, min, max, choices, defaultValue, value);
    }

    /**
     * Returns the kind with this name. An unknown kind, from a later version of the mod, is edited as free text, as
     * lists are.
     */
    private static Option.Kind kindNamed(String name) {
        return Stream.of(Option.Kind.values())
                .filter(kind -> kind.name().equals(name))
                .findFirst()
                .orElse(Option.Kind.LIST);
    }

    private static void writeTexts(FriendlyByteBuf out, List<String> texts) {
        out.writeVarInt(texts.size());
        for (String text : texts) {
            out.writeUtf(text, MAX_TEXT_CHARS);
        }
    }

    private static List<String> readTexts(FriendlyByteBuf in) {
        List<String> texts = new ArrayList<>();
        for (int remaining = in.readVarInt(); remaining > 0; remaining--) {
            texts.add(in.readUtf(MAX_TEXT_CHARS));
        }
        return texts;
    }
}
