/**
 * Internal. The {@code /horde} command. It uses only the game's own argument types, particles and plain text, so
 * clients need no mod.
 */
package hordeflow.fabric.command;
