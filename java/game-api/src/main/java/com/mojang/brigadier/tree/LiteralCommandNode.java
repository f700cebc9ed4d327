package com.mojang.brigadier.tree;

import hordeflow.signature.Source;

@Source(Source.BRIGADIER)
public class LiteralCommandNode<S> {}
