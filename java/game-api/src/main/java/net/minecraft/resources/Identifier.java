package net.minecraft.resources;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import org.jspecify.annotations.Nullable;

@Source(Source.GAME)
public final class Identifier {
    @Seen(line = 40)
    public static native Identifier fromNamespaceAndPath(String namespace, String path);

    @Seen(line = 52)
    public static native @Nullable Identifier tryParse(String identifier);

    @Seen(line = 125)
    public native String toString();
}
