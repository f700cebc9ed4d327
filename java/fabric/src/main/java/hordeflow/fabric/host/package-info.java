/** Internal. The game's levels and entities, as the runtime's host interfaces see them. */
package hordeflow.fabric.host;
