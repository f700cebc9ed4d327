package com.mojang.brigadier.exceptions;

import hordeflow.signature.Source;

@Source(Source.BRIGADIER)
public class CommandSyntaxException extends Exception {}
