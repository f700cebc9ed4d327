/**
 * Internal. Runs the engine for a host: start a {@link hordeflow.runtime.HordeRuntime}, and open a
 * {@link hordeflow.runtime.Session} for each dimension.
 */
package hordeflow.runtime;
