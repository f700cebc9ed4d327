package hordeflow.runtime;

import hordeflow.runtime.wire.Observation;
import hordeflow.runtime.wire.Orders;
import java.util.function.Consumer;

/** Turns a {@link Driver}'s observations into orders. It makes one step at a time, and never waits. */
interface Stepper {
    /** Returns true if a step may begin, because the orders of the last step have been taken. */
    boolean idle();

    /**
     * Begins a step. The observation must not be changed until the step's orders have been taken. The stepper must be
     * {@link #idle}, except for a session's last step, whose orders nobody takes.
     */
    void begin(Observation seen);

    /** Passes the orders of a finished step to {@code taker}, once. They are valid only during that call. */
    void takeOrders(Consumer<Orders> taker);

    /** Returns true if a command or another mod has made a request since the last step began. */
    boolean wasAsked();

    /** Returns a number that goes up whenever an option changes. */
    int optionsVersion();

    /** Returns the {@link #optionsVersion} under which the latest orders were made. */
    int ordersVersion();
}
