/** Internal. The cling pose and the config screen. A dedicated server never loads this package. */
package hordeflow.fabric.client;
