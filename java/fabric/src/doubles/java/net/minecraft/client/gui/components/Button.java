package net.minecraft.client.gui.components;

import net.minecraft.network.chat.Component;

public class Button extends AbstractWidget {
    private final OnPress onPress;

    private Button(int x, int y, int width, int height, Builder from) {
        super(x, y, width, height, from.message);
        onPress = from.onPress;
    }

    public static Builder builder(Component message, OnPress onPress) {
        return new Builder(message, onPress);
    }

    public void press() {
        if (active) {
            onPress.onPress(this);
        }
    }

    public static class Builder {
        private final Component message;
        private final OnPress onPress;
        private Button built;

        Builder(Component message, OnPress onPress) {
            this.message = message;
            this.onPress = onPress;
        }

        public Builder bounds(int x, int y, int width, int height) {
            built = new Button(x, y, width, height, this);
            return this;
        }

        public Button build() {
            return built;
        }
    }

    public interface OnPress {
        void onPress(Button button);
    }
}
