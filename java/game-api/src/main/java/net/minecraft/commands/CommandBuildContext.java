package net.minecraft.commands;

import hordeflow.signature.Source;
import net.minecraft.core.HolderLookup;

@Source(Source.GAME)
public interface CommandBuildContext extends HolderLookup.Provider {}
