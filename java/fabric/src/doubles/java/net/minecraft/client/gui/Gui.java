package net.minecraft.client.gui;

import net.minecraft.client.gui.screens.Screen;

public class Gui {
    private Screen screen;

    public Screen screen() {
        return screen;
    }

    public void setScreen(Screen next) {
        if (screen != null) {
            screen.removed();
        }
        screen = next;
        if (next != null) {
            next.open();
        }
    }
}
