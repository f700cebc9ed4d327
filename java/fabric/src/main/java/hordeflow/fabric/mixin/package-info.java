/**
 * Hooks for the things that have no Fabric event. Each hook is optional. Each handler's name starts with
 * {@code hordeflow$on}, which is how {@link hordeflow.fabric.AppliedMixins} recognises it.
 */
package hordeflow.fabric.mixin;
