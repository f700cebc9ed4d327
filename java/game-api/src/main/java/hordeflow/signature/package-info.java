/** Marks that say where each declaration of this project was read. A test refuses any member without them. */
package hordeflow.signature;
