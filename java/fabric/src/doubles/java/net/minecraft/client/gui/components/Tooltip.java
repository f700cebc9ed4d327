package net.minecraft.client.gui.components;

import net.minecraft.network.chat.Component;

public record Tooltip(String text) {
    public static Tooltip create(Component message) {
        return new Tooltip(message.text());
    }
}
