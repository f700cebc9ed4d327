package net.minecraft.server.permissions;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.function.Predicate;

@Source(Source.GAME)
public final class PermissionProviderCheck<T extends PermissionSetSupplier> implements Predicate<T> {
    @Seen(line = 6)
    public native boolean test(T t);
}
