/** A Minestom server that hosts the runtime for tests and the benchmark. See {@code docs/dev/live-test.md}. */
package hordeflow.live;
