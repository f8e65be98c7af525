package org.whydoku.app.web.work;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Position;
import org.whydoku.app.web.view.StepList;
import org.whydoku.app.web.view.StepView;
import org.whydoku.engine.trace.NoMarks;
import org.whydoku.engine.trace.Replay;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.game.Review;
import org.whydoku.game.Reviewer;
import org.whydoku.game.StepNotes;

/** A review for the page. The steps of all its reasons, and those that were missed, are numbered through. */
final class ReviewResult implements StepSource {
    private final Review review;
    private final Tools tools;
    private final boolean marks;
    private final List<Found> steps = new ArrayList<>();
    private final List<MoveView> moves = new ArrayList<>();

    private record Found(Step step, Position before) {}

    /** {@code reason}, {@code hardest} (which is among it) and {@code missed} are numbers of steps. */
    record MoveView(
            int node,
            String text,
            String verdict,
            List<Integer> reason,
            @Nullable Integer hardest,
            @Nullable Integer missed) {}

    record View(@JsonUnwrapped StepList list, List<MoveView> moves, List<String> practice) {}

    ReviewResult(Review review, Tools tools, boolean marks) {
        this.review = review;
        this.tools = tools;
        this.marks = marks;
        review.moves().forEach(this::add);
    }

    @Override
    public int size() {
        return steps.size();
    }

    @Override
    public View view(Locale locale) {
        List<StepView.Summary> summaries = IntStream.rangeClosed(1, size())
                .mapToObj(number -> summary(told(number, locale)))
                .toList();
        return new View(new StepList(summaries, "", Status.PARTIAL.id(), null), moves, review.practice());
    }

    @Override
    public StepView step(int number, Locale locale) {
        ReportStep step = told(number, locale);
        return StepView.of(step, summary(step), locale);
    }

    private void add(Review.Move move) {
        Replay replay = new Replay(move.before(), move.reason());
        List<Integer> reason = new ArrayList<>();
        for (Step step : move.reason()) {
            reason.add(numbered(step, replay.before(reason.size())));
        }
        Step missed = move.missed();
        moves.add(new MoveView(
                move.node(),
                move.step().conclusion(move.before().geometry()),
                move.verdict().id(),
                reason,
                reason.isEmpty() ? null : reason.get(move.reason().indexOf(Reviewer.hardest(move.reason()))),
                missed == null ? null : numbered(missed, move.before())));
    }

    private int numbered(Step step, Position before) {
        steps.add(new Found(marks ? step : NoMarks.of(step), before));
        return steps.size();
    }

    private ReportStep told(int number, Locale locale) {
        Found found = steps.get(number - 1);
        return tools.narrator(locale).step(found.step(), found.before(), number);
    }

    private StepView.Summary summary(ReportStep step) {
        Found found = steps.get(step.number() - 1);
        String key = StepNotes.keysOf(Trace.partial(found.before(), List.of(found.step())))
                .get(0);
        return StepView.Summary.of(step, key, null);
    }
}
