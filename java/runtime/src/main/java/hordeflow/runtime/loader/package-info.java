/** Internal. Chooses the engine's library for this JVM, unpacks it from the jar and loads it. */
package hordeflow.runtime.loader;
