package net.minecraft.client.gui.components;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.function.Consumer;
import net.minecraft.client.gui.Font;
import net.minecraft.network.chat.Component;

@Source(Source.GAME)
public class EditBox extends AbstractWidget {
    @Seen(line = 72)
    public EditBox(Font font, int x, int y, int width, int height, Component narration) {}

    @Seen(line = 86)
    public native void setResponder(Consumer<String> responder);

    @Seen(line = 100)
    public native void setValue(String value);

    @Seen(line = 498)
    public native void setMaxLength(int maxLength);

    @Seen(line = 523)
    public native void setTextColor(int textColor);
}
