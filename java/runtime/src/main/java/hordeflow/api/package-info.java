/**
 * What other mods can ask of the horde. Start at {@link hordeflow.api.Hordeflow}.
 *
 * <p>This package is kept compatible from version to version. Every other package is internal.
 */
package hordeflow.api;
