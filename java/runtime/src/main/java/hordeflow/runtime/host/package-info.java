/**
 * Internal. What a host supplies: plain readings of the game and plain actions on it, with no rules of their own.
 *
 * <p>They are called on the server thread, and must neither load a chunk nor wait. If one throws, the horde is
 * switched off and the server goes on.
 */
package hordeflow.runtime.host;
