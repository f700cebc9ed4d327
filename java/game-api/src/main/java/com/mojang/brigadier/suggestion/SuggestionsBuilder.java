package com.mojang.brigadier.suggestion;

import hordeflow.signature.Source;

@Source(Source.BRIGADIER)
public class SuggestionsBuilder {}
