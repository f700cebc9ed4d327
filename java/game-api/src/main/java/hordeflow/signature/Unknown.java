package hordeflow.signature;

/** Initialises final primitive fields. With a literal, javac would copy the made-up value into the mod. */
public final class Unknown {
    private Unknown() {}

    public static Object value() {
        throw new AbstractMethodError();
    }
}
