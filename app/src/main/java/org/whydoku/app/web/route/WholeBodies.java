package org.whydoku.app.web.route;

import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Scheduler;

/** Lets a request reach its route only once its body has come, so that a slow sender holds no thread, and not for long. */
public final class WholeBodies extends Handler.Wrapper {
    private static final String BODY = WholeBodies.class.getName();

    private final int limit;
    private final Duration patience;

    /** Of a body longer than the limit, just enough is read for the route to see that it is. */
    public WholeBodies(int limit, Duration patience) {
        this.limit = limit;
        this.patience = patience;
    }

    static byte[] of(Context request) {
        return request.req().getAttribute(BODY) instanceof byte[] body ? body : new byte[0];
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
        private final ByteArrayOutputStream body = new ByteArrayOutputStream();
        private final Scheduler.Task deadline;

        Upload(Request request, Response response, Callback callback) {
            this.request = request;
            this.response = response;
            this.callback = callback;
            deadline = request.getComponents().getScheduler().schedule(this::hangUp, patience);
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
                body.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
                boolean whole = chunk.isLast();
                chunk.release();
                if (whole || body.size() > limit) {
                    deadline.cancel();
                    route();
                    return;
                }
            }
            request.demand(this);
        }

        private void route() {
            request.setAttribute(BODY, body.toByteArray());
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
