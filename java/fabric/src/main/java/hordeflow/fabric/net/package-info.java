/** Internal. The packets between the config screen and the server. Clients without the mod receive none of them. */
package hordeflow.fabric.net;
