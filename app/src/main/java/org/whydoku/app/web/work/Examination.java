package org.whydoku.app.web.work;

import org.whydoku.api.grid.Position;
import org.whydoku.app.web.view.DiagnosisView;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.game.Draft;
import org.whydoku.game.DraftLogic;
import org.whydoku.game.DraftSolutions;
import org.whydoku.search.Counter;
import org.whydoku.search.diagnose.Diagnosis;

/** What the workshop asks about a draft. Each part is a job of its own, so that a slow one holds up no other. */
public final class Examination {
    private static final long SOLUTIONS_COUNTED = 1000;

    private Examination() {}

    /** Reads a request for one {@code part}. */
    public static Job.Work plan(JsonValue request, Tools tools) {
        Position draft = Draft.asSet(request.get("position"), tools.kinds());
        return switch (request.get("part").text()) {
            case "solutions" ->
                job -> plain(DraftSolutions.of(draft, SOLUTIONS_COUNTED, new Counter(job.cancellation())));
            case "logic" ->
                job -> plain(DraftLogic.of(
                        draft,
                        tools.engine().catalogue(),
                        tools.standardSolver(job.cancellation()).services()));
            case "diagnosis" -> diagnosis(draft, tools);
            default -> throw request.get("part").wrong("is not solutions, logic or diagnosis");
        };
    }

    static Job.Work diagnosis(Position puzzle, Tools tools) {
        return job -> {
            Diagnosis diagnosis =
                    Diagnosis.of(puzzle, SOLUTIONS_COUNTED, tools.kinds(), new Counter(job.cancellation()));
            return locale -> DiagnosisView.of(diagnosis, locale);
        };
    }

    private static Job.Result plain(Object view) {
        return locale -> view;
    }
}
