package org.whydoku.app.web.route;

import io.javalin.config.RoutesConfig;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.whydoku.app.web.view.CourseView;
import org.whydoku.app.web.view.ExerciseView;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.app.web.work.Allowance;
import org.whydoku.app.web.work.Toolbox;
import org.whydoku.app.web.work.Tools;
import org.whydoku.course.CourseProgress;
import org.whydoku.course.CourseStore;
import org.whydoku.course.Exercise;
import org.whydoku.course.Standing;
import org.whydoku.course.Syllabus;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.home.Home;

/** The course: its lessons, their exercises, and the learner's progress. */
public final class CourseRoutes {
    private final Home home;
    private final Toolbox toolbox;
    private final Allowance allowance;

    public CourseRoutes(Home home, Toolbox toolbox, Allowance allowance) {
        this.home = home;
        this.toolbox = toolbox;
        this.allowance = allowance;
    }

    public void addTo(RoutesConfig routes) {
        Exchange.add(routes, HandlerType.GET, "/course", this::course);
        Exchange.add(routes, HandlerType.POST, "/course/{technique}/exercises", this::exercise);
        Exchange.add(routes, HandlerType.POST, "/course/{technique}/results", this::record);
    }

    private CourseView course(Exchange exchange) throws IOException {
        List<String> warnings = new ArrayList<>();
        return view(new CourseStore(home, warnings::add).read(), warnings, exchange);
    }

    private ExerciseView exercise(Exchange exchange) throws IOException, InterruptedException {
        JsonValue position = exchange.json(Exchange.LARGE_BODY).get("position");
        String technique = technique(exchange);
        Tools tools = toolbox.current();
        Exercise exercise = allowance.run(
                exchange.client(),
                limit -> position.isPresent()
                        ? Exercise.in(tools.position(position), tools.engine(), technique, limit)
                        : Exercise.make(
                                tools.engine(),
                                technique,
                                ThreadLocalRandom.current().nextLong(),
                                limit));
        return ExerciseView.of(exercise, tools.narrator(exchange.locale()));
    }

    private CourseView record(Exchange exchange) throws IOException {
        JsonValue named = exchange.json().get("outcome");
        Standing.Outcome outcome = Arrays.stream(Standing.Outcome.values())
                .filter(each -> each.id().equals(named.text()))
                .findFirst()
                .orElseThrow(() -> named.wrong("is not clean, helped or failed"));
        String technique = technique(exchange);
        List<String> warnings = new ArrayList<>();
        CourseProgress progress =
                new CourseStore(home, warnings::add).update(stored -> stored.after(technique, outcome, Instant.now()));
        return view(progress, warnings, exchange);
    }

    private String technique(Exchange exchange) {
        String id = exchange.path("technique");
        if (!Syllabus.ids(toolbox.current().engine().techniques()).contains(id)) {
            throw new Refusal(404, "no-lesson", id);
        }
        return id;
    }

    private CourseView view(CourseProgress progress, List<String> warnings, Exchange exchange) {
        Tools tools = toolbox.current();
        return CourseView.of(
                tools.engine().techniques(), progress, Instant.now(), warnings, tools.narrator(exchange.locale()));
    }
}
