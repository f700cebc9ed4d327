package hordeflow.api;

/**
 * A zombie that has latched on to its prey.
 *
 * @param zombie its entity id
 * @param prey the prey's entity id
 * @param until the game time at which it lets go at the latest
 */
public record Cling(int zombie, int prey, long until) {}
