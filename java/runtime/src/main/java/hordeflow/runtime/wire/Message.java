package hordeflow.runtime.wire;

/**
 * A value that can be sent to the library or received from it. It is mutable, so that it can be reused.
 *
 * @param <T> its own class
 */
public interface Message<T extends Message<T>> {
    void write(Output out);

    void read(Input in);

    /** Makes this message a deep copy of {@code other}. */
    void set(T other);
}
