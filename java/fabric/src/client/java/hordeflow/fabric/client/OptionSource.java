package hordeflow.fabric.client;

import hordeflow.fabric.net.OptionRequest;

/** The source of the options that a config screen shows. */
interface OptionSource {
    /** Sends a request. The screen gets exactly one reply to it, on the client's thread. */
    void send(OptionRequest request, ConfigScreen from);

    default void close() {}
}
