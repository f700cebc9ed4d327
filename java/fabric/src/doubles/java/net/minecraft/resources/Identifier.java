package net.minecraft.resources;

public record Identifier(String namespace, String path) {
    public static Identifier fromNamespaceAndPath(String namespace, String path) {
        return new Identifier(namespace, path);
    }

    public static Identifier tryParse(String text) {
        int colon = text.indexOf(':');
        return new Identifier(colon < 0 ? "minecraft" : text.substring(0, colon), text.substring(colon + 1));
    }

    @Override
    public String toString() {
        return namespace + ":" + path;
    }
}
