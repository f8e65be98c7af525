package org.whydoku.app.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whydoku.app.web.view.Refusal;

/** Serves the pages and their files from the jar. */
final class Pages {
    static final String EMBED = "/embed";

    private static final String PREACT = "vendor/preact.js";
    private static final String PREACT_IN_JAR = "/META-INF/resources/_static/htm/3.1.1/preact/standalone.module.js";
    private static final Pattern ASSET = Pattern.compile("(?:[a-z]+/){0,3}[A-Za-z]+\\.(js|css|svg)");
    private static final Map<String, String> TYPES =
            Map.of("js", "text/javascript", "css", "text/css", "svg", "image/svg+xml", "html", "text/html");

    private Pages() {}

    static void addTo(RoutesConfig routes, boolean embedOnly) {
        routes.get("/", request -> {
            if (embedOnly) {
                request.redirect(EMBED);
            } else {
                send(request, "/workbench/index.html", "html");
            }
        });
        routes.get(EMBED, request -> send(request, "/workbench/embed.html", "html"));
        routes.get("/assets/<name>", Pages::sendAsset);
    }

    private static void sendAsset(Context request) throws IOException {
        String name = request.pathParam("name");
        Matcher asset = ASSET.matcher(name);
        if (!asset.matches()) {
            throw new Refusal(404, "no-route");
        }
        send(request, name.equals(PREACT) ? PREACT_IN_JAR : "/workbench/" + name, asset.group(1));
    }

    private static void send(Context request, String resource, String ending) throws IOException {
        try (InputStream in = Pages.class.getResourceAsStream(resource)) {
            if (in == null) {
                throw new Refusal(404, "no-route");
            }
            // The browser keeps its copy, and asks by the entity tag whether it is still good.
            request.header("Cache-Control", "no-cache");
            request.contentType(TYPES.get(ending) + "; charset=utf-8").result(in.readAllBytes());
        }
    }
}
