// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime;

import hordeflow.runtime.wire.*;
import java.nio.ByteBuffer;

/** The library's entry points. Each fills in its reply and returns it. An instance serves one thread. */
final class Native {
    private final Channel channel = new Channel();

    /** Fetches this thread's last reply, which did not fit its buffer. */
    static native int collect(ByteBuffer reply);

    /** Reads the config file and returns the handle of a new server. This call takes no handle. */
    Opened start(long handle, Starting request, Opened reply) {
        return channel.call(Native::start, handle, request, reply);
    }

    static native int start(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Ends a server. Its solvers end with the last of its engines. */
    Nothing stop(long handle, Nothing request, Nothing reply) {
        return channel.call(Native::stop, handle, request, reply);
    }

    static native int stop(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Returns the lines that were logged since the last call. This call takes no handle. */
    LogLines takeLog(long handle, Nothing request, LogLines reply) {
        return channel.call(Native::takeLog, handle, request, reply);
    }

    static native int takeLog(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Returns a server's options, with the messages from the first reading of its config file. */
    Settings settings(long handle, Nothing request, Settings reply) {
        return channel.call(Native::settings, handle, request, reply);
    }

    static native int settings(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Changes one of a server's options, in its file and in its engines. */
    Settings setOption(long handle, OptionChange request, Settings reply) {
        return channel.call(Native::setOption, handle, request, reply);
    }

    static native int setOption(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Puts one of a server's options back to its default. */
    Settings resetOption(long handle, OptionName request, Settings reply) {
        return channel.call(Native::resetOption, handle, request, reply);
    }

    static native int resetOption(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Reads a server's config file again. */
    Settings reloadOptions(long handle, Nothing request, Settings reply) {
        return channel.call(Native::reloadOptions, handle, request, reply);
    }

    static native int reloadOptions(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Starts an engine on a server, and returns the handle for the calls below. The first engine starts the solvers. */
    Opened open(long handle, Opening request, Opened reply) {
        return channel.call(Native::open, handle, request, reply);
    }

    static native int open(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Ends an engine, even one that has panicked. */
    Nothing close(long handle, Nothing request, Nothing reply) {
        return channel.call(Native::close, handle, request, reply);
    }

    static native int close(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Runs one tick on the given terrain, bodies and events, and returns the orders. */
    Orders step(long handle, Observation request, Orders reply) {
        return channel.call(Native::step, handle, request, reply);
    }

    static native int step(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Begins a write of the store, which `close` waits for. */
    Nothing save(long handle, Nothing request, Nothing reply) {
        return channel.call(Native::save, handle, request, reply);
    }

    static native int save(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Says what the horde has done to a block. */
    History history(long handle, HistoryRequest request, History reply) {
        return channel.call(Native::history, handle, request, reply);
    }

    static native int history(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Asks for the edits near a position to be taken back. */
    Backlog undo(long handle, UndoRequest request, Backlog reply) {
        return channel.call(Native::undo, handle, request, reply);
    }

    static native int undo(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Stops all edits, asks for all earlier ones to be taken back, and returns what is left to do. */
    Backlog purge(long handle, Nothing request, Backlog reply) {
        return channel.call(Native::purge, handle, request, reply);
    }

    static native int purge(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Lets the horde edit again after a purge. */
    Nothing endPurge(long handle, Nothing request, Nothing reply) {
        return channel.call(Native::endPurge, handle, request, reply);
    }

    static native int endPurge(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Asks for a field that leads to a block. */
    FieldTicket submitField(long handle, FieldRequest request, FieldTicket reply) {
        return channel.call(Native::submitField, handle, request, reply);
    }

    static native int submitField(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Reads a field at the given cells. */
    Readings readField(long handle, FieldQuery request, Readings reply) {
        return channel.call(Native::readField, handle, request, reply);
    }

    static native int readField(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Lists the fields. */
    Fields fields(long handle, Nothing request, Fields reply) {
        return channel.call(Native::fields, handle, request, reply);
    }

    static native int fields(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Asks the zombies near a block to break it. */
    Acceptance requestBreach(long handle, BreachRequest request, Acceptance reply) {
        return channel.call(Native::requestBreach, handle, request, reply);
    }

    static native int requestBreach(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Makes today the first day of a stage. With no name, today is the world's own day again. */
    Acceptance setStage(long handle, StageRequest request, Acceptance reply) {
        return channel.call(Native::setStage, handle, request, reply);
    }

    static native int setStage(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Starts or ends a horde night. */
    NightAnswer setNight(long handle, NightRequest request, NightAnswer reply) {
        return channel.call(Native::setNight, handle, request, reply);
    }

    static native int setNight(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Makes a noise at once. */
    Nothing makeNoise(long handle, Noise request, Nothing reply) {
        return channel.call(Native::makeNoise, handle, request, reply);
    }

    static native int makeNoise(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Says how much the weather damps a noise at a position. */
    NoiseFactor noiseFactor(long handle, NoiseQuery request, NoiseFactor reply) {
        return channel.call(Native::noiseFactor, handle, request, reply);
    }

    static native int noiseFactor(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Lists the breaches. */
    Breaches breaches(long handle, Nothing request, Breaches reply) {
        return channel.call(Native::breaches, handle, request, reply);
    }

    static native int breaches(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Lists the zombies that cling. */
    Clings clings(long handle, Nothing request, Clings reply) {
        return channel.call(Native::clings, handle, request, reply);
    }

    static native int clings(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Says what a zombie is doing, and why. */
    Finding inspect(long handle, InspectRequest request, Finding reply) {
        return channel.call(Native::inspect, handle, request, reply);
    }

    static native int inspect(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Returns the solvers' back end, and the engine's counts and timings. */
    Status status(long handle, Nothing request, Status reply) {
        return channel.call(Native::status, handle, request, reply);
    }

    static native int status(long handle, ByteBuffer request, int length, ByteBuffer reply);

    /** Panics inside the engine, so that tests can show what a panic does to the library that ships. */
    Nothing panicForTest(long handle, PanicRequest request, Nothing reply) {
        return channel.call(Native::panicForTest, handle, request, reply);
    }

    static native int panicForTest(long handle, ByteBuffer request, int length, ByteBuffer reply);
}
