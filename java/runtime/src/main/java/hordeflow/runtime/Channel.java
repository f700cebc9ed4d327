package hordeflow.runtime;

import hordeflow.runtime.wire.Input;
import hordeflow.runtime.wire.Message;
import hordeflow.runtime.wire.Output;
import java.nio.ByteBuffer;

/**
 * Carries one thread's calls to the library, in one buffer for requests and one for replies.
 *
 * <p>A call throws {@link IllegalArgumentException} if its request was refused and nothing changed, {@link
 * IllegalStateException} if its handle is not usable, and a plain {@link RuntimeException} for a panic.
 */
final class Channel {
    @FunctionalInterface
    interface EntryPoint {
        /** Returns the length of the reply, which may be more than the reply buffer holds. */
        int call(long handle, ByteBuffer request, int length, ByteBuffer reply);
    }

    private final Output out = new Output();
    private final Input in = new Input();

    <R extends Message<R>> R call(EntryPoint entry, long handle, Message<?> request, R reply) {
        ByteBuffer encoded = out.encode(request);
        ByteBuffer replyBuffer = in.buffer(0);
        int length = entry.call(handle, encoded, encoded.position(), replyBuffer);
        if (length > replyBuffer.capacity()) {
            length = Native.collect(in.buffer(length));
        }
        in.decode(length, reply);
        return reply;
    }
}
