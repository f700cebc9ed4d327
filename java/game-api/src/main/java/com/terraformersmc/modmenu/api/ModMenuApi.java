package com.terraformersmc.modmenu.api;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source("TerraformersMC/ModMenu@0ad207f8, older than 26.2")
public interface ModMenuApi {
    @Seen
    default ConfigScreenFactory<?> getModConfigScreenFactory() {
        throw new AbstractMethodError();
    }
}
