package net.minecraft.server.players;

import java.util.HashSet;
import java.util.Set;

public abstract class StoredUserList<K, V extends StoredUserEntry<K>> {
    public final Set<String> names = new HashSet<>();

    public boolean isEmpty() {
        return names.isEmpty();
    }
}
