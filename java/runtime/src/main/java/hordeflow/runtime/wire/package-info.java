/**
 * Internal. The messages to and from the library, in the postcard format.
 *
 * <p>Most of these classes are generated from the Rust types of the same names, whose comments explain them. A field
 * {@code hasX} says whether {@code x} is present, and a {@code tag} says which of the other fields are.
 */
package hordeflow.runtime.wire;
