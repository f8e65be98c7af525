package org.whydoku.app.web.route;

import io.javalin.http.Context;
import java.io.IOException;
import java.time.Duration;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.web.work.Allowance;

/** Notices that a client has hung up. Jetty does not read a connection while its request is served, so this does. */
final class ClientWatch implements Allowance.Client {
    private static final Duration PERIOD = Duration.ofMillis(200);

    private final Context context;
    private Scheduler.@Nullable Task nextLook;
    private boolean answered;

    ClientWatch(Context context) {
        this.context = context;
    }

    @Override
    public synchronized void onLeaving(Runnable action) {
        Request request = ServletContextRequest.getServletContextRequest(context.req());
        nextLook = request.getComponents().getScheduler().schedule(() -> look(request, action), PERIOD);
    }

    /** Must come before the answer, after which the connection carries the next request. */
    synchronized void stopWatching() {
        answered = true;
        if (nextLook != null) {
            nextLook.cancel();
        }
    }

    private synchronized void look(Request request, Runnable action) {
        if (answered) {
            return;
        }
        if (hasLeft(request.getConnectionMetaData().getConnection().getEndPoint())) {
            action.run();
        } else {
            onLeaving(action);
        }
    }

    private boolean hasLeft(EndPoint connection) {
        try {
            int read = connection.fill(BufferUtil.allocate(1));
            if (read > 0) {
                // That was the start of a pipelined request, which the client sends again if the connection closes.
                context.header("Connection", "close");
            }
            return read < 0;
        } catch (IOException reset) {
            return true;
        }
    }
}
