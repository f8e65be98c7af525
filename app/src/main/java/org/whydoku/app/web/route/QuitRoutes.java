package org.whydoku.app.web.route;

import io.javalin.config.RoutesConfig;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.util.Map;

/** Lets the page end a server that was started from a menu, and so has no terminal for Ctrl-C. */
public final class QuitRoutes {
    private QuitRoutes() {}

    public static void addTo(RoutesConfig routes, boolean offered, Runnable quit) {
        Exchange.add(routes, HandlerType.GET, "/quit", exchange -> Map.of("offered", offered));
        if (offered) {
            routes.post(Exchange.PREFIX + "/quit", request -> {
                // The answer has to be out before the server stops.
                request.status(HttpStatus.NO_CONTENT).res().getOutputStream().close();
                quit.run();
            });
        }
    }
}
