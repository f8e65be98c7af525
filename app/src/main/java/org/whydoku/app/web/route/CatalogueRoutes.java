package org.whydoku.app.web.route;

import io.javalin.config.RoutesConfig;
import io.javalin.http.HandlerType;
import java.io.IOException;
import org.whydoku.app.web.work.Stock;
import org.whydoku.app.web.work.Toolbox;
import org.whydoku.engine.json.JsonValue;

/** Plugins and techniques. Each change answers with the catalogue as it then is. No route takes code or a path. */
public final class CatalogueRoutes {
    private final Toolbox toolbox;
    private final Stock stock;

    public CatalogueRoutes(Toolbox toolbox, Stock stock) {
        this.toolbox = toolbox;
        this.stock = stock;
    }

    public void addTo(RoutesConfig routes) {
        Exchange.add(routes, HandlerType.GET, "/catalogue", this::catalogue);
        Exchange.add(routes, HandlerType.PUT, "/profile", this::choose);
        Exchange.add(routes, HandlerType.PATCH, "/techniques", this::adjust);
        Exchange.add(routes, HandlerType.PUT, "/plugins/{plugin}", this::enable);
        Exchange.add(routes, HandlerType.POST, "/rescan", this::rescan);
    }

    private CatalogueView catalogue(Exchange exchange) {
        return CatalogueView.of(toolbox.current(), exchange.locale());
    }

    private CatalogueView choose(Exchange exchange) throws IOException {
        JsonValue request = exchange.json();
        if (request.get("techniques").isPresent()) {
            toolbox.useEverywhere(request.get("techniques").items().stream()
                    .map(JsonValue::text)
                    .distinct()
                    .toList());
        } else {
            toolbox.useEverywhere(request.get("name").text());
        }
        return catalogue(exchange);
    }

    /** Takes one change, so that a tab that has not seen another's changes cannot undo them. */
    private CatalogueView adjust(Exchange exchange) throws IOException {
        JsonValue request = exchange.json();
        if (request.has("profile")) {
            toolbox.useProfile(request.get("profile").text());
        } else if (request.has("commandProfile")) {
            toolbox.useForCommands(request.get("commandProfile").text());
        } else if (request.has("on")) {
            toolbox.switchTechnique(request.get("id").text(), request.get("on").isTrue());
        } else {
            boolean after = request.has("after");
            toolbox.moveTechnique(
                    request.get("id").text(),
                    request.get(after ? "after" : "before").text(),
                    after);
        }
        return catalogue(exchange);
    }

    private CatalogueView enable(Exchange exchange) throws IOException {
        JsonValue enabled = exchange.json().get("enabled");
        if (!enabled.isPresent()) {
            throw enabled.wrong("is missing");
        }
        toolbox.enablePlugin(exchange.path("plugin"), enabled.isTrue());
        stock.retry();
        return catalogue(exchange);
    }

    private CatalogueView rescan(Exchange exchange) {
        toolbox.rescan();
        stock.retry();
        return catalogue(exchange);
    }
}
