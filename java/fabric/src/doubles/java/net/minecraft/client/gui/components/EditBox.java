package net.minecraft.client.gui.components;

import java.util.function.Consumer;
import net.minecraft.client.gui.Font;
import net.minecraft.network.chat.Component;

public class EditBox extends AbstractWidget {
    public int colour;

    private Consumer<String> responder = _ -> {};
    private int maxLength = 32;

    public EditBox(Font font, int x, int y, int width, int height, Component narration) {
        super(x, y, width, height, narration);
    }

    public void setValue(String value) {
        text = value.substring(0, Math.min(value.length(), maxLength));
        responder.accept(text);
    }

    public void setResponder(Consumer<String> responder) {
        this.responder = responder;
    }

    public void setMaxLength(int maxLength) {
        this.maxLength = maxLength;
    }

    public void setTextColor(int colour) {
        this.colour = colour;
    }
}
