/** Carries the cling flag from the entity to the model. If one of these does not apply, clingers look as usual. */
package hordeflow.fabric.client.mixin;
