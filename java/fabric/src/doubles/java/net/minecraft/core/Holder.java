package net.minecraft.core;

public interface Holder<T> {
    T value();

    /** Those that the doubles make are only compared. */
    class Reference<T> implements Holder<T> {
        @Override
        public T value() {
            throw new UnsupportedOperationException("it is not bound");
        }
    }
}
