package net.minecraft.client.gui.components;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.network.chat.Component;

@Source(Source.GAME)
public abstract class Button extends AbstractWidget {
    @Seen(line = 24)
    public static native Button.Builder builder(Component message, Button.OnPress onPress);

    public static class Builder {
        @Seen(line = 90)
        public native Button.Builder bounds(int x, int y, int width, int height);

        @Seen(line = 104)
        public native Button build();
    }

    public interface OnPress {
        @Seen(line = 118)
        void onPress(Button button);
    }
}
