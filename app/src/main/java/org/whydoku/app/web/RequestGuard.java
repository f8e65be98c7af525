package org.whydoku.app.web;

import io.javalin.http.Context;
import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.whydoku.app.web.view.Refusal;

/** Keeps other web sites out: they may not read, change or frame the workbench, nor reach it under a name of theirs. */
final class RequestGuard {
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
                    + "base-uri 'none'; form-action 'none'";
    private static final Pattern ADDRESS = Pattern.compile("[0-9]{1,3}(\\.[0-9]{1,3}){3}|\\[[0-9a-f:.]+]");
    private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "[::1]");

    private final Set<String> names = new HashSet<>(LOOPBACK);
    private final boolean anyAddress;

    RequestGuard(ServerOptions options) {
        names.add(options.urlHost().toLowerCase(Locale.ROOT));
        options.allowedHosts().forEach(name -> names.add(name.toLowerCase(Locale.ROOT)));
        // Rebinding needs a name, so a bare address is safe.
        anyAddress = options.isOpenToOthers();
    }

    void check(Context request) {
        boolean mayBeFramed = request.path().equals(Pages.EMBED);
        request.header("Content-Security-Policy", mayBeFramed ? POLICY : POLICY + "; frame-ancestors 'none'");
        request.header("X-Content-Type-Options", "nosniff");
        request.header("Referrer-Policy", "same-origin");
        request.header("Cache-Control", "no-store");

        String host = Objects.requireNonNullElse(request.header("Host"), "").toLowerCase(Locale.ROOT);
        String name = host.replaceFirst(":[0-9]+$", "");
        if (!names.contains(name) && !(anyAddress && ADDRESS.matcher(name).matches())) {
            throw new Refusal(403, "wrong-host", name);
        }
        if (request.path().startsWith("/api/") && isFromElsewhere(request, host)) {
            throw new Refusal(403, "wrong-origin");
        }
    }

    private static boolean isFromElsewhere(Context request, String host) {
        String origin = request.header("Origin");
        String site = request.header("Sec-Fetch-Site");
        return (origin != null
                        && !origin.equalsIgnoreCase("http://" + host)
                        && !origin.equalsIgnoreCase("https://" + host))
                || (site != null && !site.equals("same-origin") && !site.equals("none"));
    }
}
