package org.whydoku.app.web.route;

import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.web.view.Refusal;

/** Lets a request reach its route only once its body has come, so that a slow sender holds no thread, and not for long. */
public final class WholeBodies extends Handler.Wrapper {
    private static final String BODY = WholeBodies.class.getName();
    private static final Object CROWDED_OUT = new Object();

    /** This much of each body is never refused, so that moves go on beside large uploads. */
    private static final int FREE_BYTES = 128 << 10;

    /** A body is copied, decoded and parsed, which takes several times its size. */
    private static final int HEAP_FOR_A_BYTE = 16;

    private final int limit;
    private final Duration patience;
    private final Semaphore room;

    /** Of a body longer than the limit, just enough is read for the route to see that it is. */
    public WholeBodies(int limit, Duration patience) {
        this.limit = limit;
        this.patience = patience;
        long share = Runtime.getRuntime().maxMemory() / HEAP_FOR_A_BYTE;
        room = new Semaphore((int) Math.min(Integer.MAX_VALUE, Math.max(limit, share)));
    }

    /** Refuses a body for which the others under way have left no room. */
    static byte[] of(Context request) {
        Object body = request.req().getAttribute(BODY);
        if (CROWDED_OUT.equals(body)) {
            throw new Refusal(429, "busy");
        }
        return body instanceof byte[] bytes ? bytes : new byte[0];
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        if (request.getLength() <= 0 && !request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING)) {
            return super.handle(request, response, callback);
        }
        new Upload(request, response, callback).run();
        return true;
    }

    /** Runs whenever more of a body has come. */
    private final class Upload implements Runnable {
        private final Request request;
        private final Response response;
        private final Callback callback;
        private final Scheduler.Task deadline;
        private final AtomicInteger roomTaken = new AtomicInteger();
        private long received;

        /** Null once it is crowded out. The rest is still read, so that the client gets to hear the refusal. */
        private @Nullable ByteArrayOutputStream body = new ByteArrayOutputStream();

        Upload(Request request, Response response, Callback callback) {
            this.request = request;
            this.response = response;
            this.callback = callback;
            deadline = request.getComponents().getScheduler().schedule(this::hangUp, patience);
            Request.addCompletionListener(request, failure -> leaveRoom());
        }

        @Override
        public void run() {
            for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
                if (Content.Chunk.isFailure(chunk)) {
                    deadline.cancel();
                    response.setStatus(HttpStatus.REQUEST_TIMEOUT_408);
                    callback.succeeded();
                    return;
                }
                take(BufferUtil.toArray(chunk.getByteBuffer()));
                boolean whole = chunk.isLast();
                chunk.release();
                if (whole || received > limit) {
                    deadline.cancel();
                    route();
                    return;
                }
            }
            request.demand(this);
        }

        private void take(byte[] bytes) {
            received += bytes.length;
            if (body == null) {
                return;
            }
            int needed = (int) Math.min(bytes.length, Math.max(0, received - FREE_BYTES));
            if (room.tryAcquire(needed)) {
                roomTaken.addAndGet(needed);
                body.writeBytes(bytes);
            } else {
                body = null;
                leaveRoom();
            }
        }

        private void leaveRoom() {
            room.release(roomTaken.getAndSet(0));
        }

        private void route() {
            request.setAttribute(BODY, body == null ? CROWDED_OUT : body.toByteArray());
            body = null;
            try {
                if (!getHandler().handle(request, response, callback)) {
                    Response.writeError(request, response, callback, HttpStatus.NOT_FOUND_404);
                }
            } catch (Exception failure) {
                callback.failed(failure);
            }
        }

        private void hangUp() {
            request.getConnectionMetaData().getConnection().getEndPoint().close();
        }
    }
}
