package net.minecraft.commands.arguments.selector;

import hordeflow.signature.Source;

@Source(Source.GAME)
public class EntitySelector {}
