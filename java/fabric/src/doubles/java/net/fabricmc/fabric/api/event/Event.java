package net.fabricmc.fabric.api.event;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

public class Event<T> {
    private final List<T> listeners = new ArrayList<>();

    public void register(T listener) {
        listeners.add(listener);
    }

    public void fire(Consumer<T> call) {
        listeners.forEach(call);
    }
}
