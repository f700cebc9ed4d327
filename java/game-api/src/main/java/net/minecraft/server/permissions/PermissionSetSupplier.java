package net.minecraft.server.permissions;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface PermissionSetSupplier {}
