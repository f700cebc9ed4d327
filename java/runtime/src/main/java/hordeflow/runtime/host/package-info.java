/**
 * Internal. A host implements these interfaces. They read the game and act on it, and hold no rules of their own.
 *
 * <p>Their methods are called on the server thread, and must neither load a chunk nor wait. If one throws, the horde
 * is switched off and the server goes on.
 */
package hordeflow.runtime.host;
