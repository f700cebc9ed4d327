package com.terraformersmc.modmenu.api;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.client.gui.screens.Screen;

@Source("TerraformersMC/ModMenu@7e29f74f, older than 26.2")
public interface ConfigScreenFactory<S extends Screen> {
    @Seen
    S create(Screen parent);
}
