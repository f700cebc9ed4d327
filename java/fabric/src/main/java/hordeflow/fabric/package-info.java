/** Internal. Follows the server's events, and keeps a session of the runtime open for each dimension. */
package hordeflow.fabric;
