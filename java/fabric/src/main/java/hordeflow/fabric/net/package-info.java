/** Internal. What the config screen and the server say to each other. Clients without the mod get none of it. */
package hordeflow.fabric.net;
