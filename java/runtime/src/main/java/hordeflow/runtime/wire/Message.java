package hordeflow.runtime.wire;

/**
 * A value that can cross to the library. It is mutable, so that it can be used again.
 *
 * @param <T> its own class
 */
public interface Message<T extends Message<T>> {
    void write(Output out);

    void read(Input in);

    /** Becomes a deep copy of {@code other}. */
    void set(T other);
}
