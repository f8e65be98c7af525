package org.whydoku.engine.solve;

import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.Logger;
import org.apache.logging.log4j.message.StringMapMessage;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.trace.Hints;
import org.whydoku.engine.trace.Step;

/** Makes each step a structured Log4j event, at level INFO on {@code org.whydoku.deduction}. */
final class DeductionLog {
    /** Starting Log4j is slow, so it waits for the first solve. */
    private static final class Started {
        static final Logger LOG = LogManager.getLogger("org.whydoku.deduction");
    }

    private final Narrator narrator;

    DeductionLog(Narrator narrator) {
        this.narrator = narrator;
    }

    /** Returns a listener that logs each step as it is taken, so that the log shows how far a long solve has come. */
    @Nullable
    StepListener following(Position start, @Nullable StepListener next) {
        return Started.LOG.isInfoEnabled() ? new Follower(start, next) : next;
    }

    void record(Hints hints) {
        for (int index = 0; index < hints.hints().size() && Started.LOG.isInfoEnabled(); index++) {
            record(hints.start(), narrator.step(hints.hints().get(index).step(), hints.start(), index + 1));
        }
    }

    private static void record(Position start, ReportStep step) {
        Started.LOG.info(new StringMapMessage()
                .with("puzzle", start.givensText())
                .with("step", step.number())
                .with("technique", step.technique())
                .with("plugin", step.plugin())
                .with("level", step.level().id())
                .with("conclusion", step.conclusion())
                .with("explanation", step.explanation()));
    }

    private final class Follower implements StepListener {
        private final Position start;
        private final @Nullable StepListener next;
        private Position before;

        Follower(Position start, @Nullable StepListener next) {
            this.start = start;
            this.next = next;
            before = start;
        }

        @Override
        public void applied(int number, Step step, TrailBoard board) {
            record(start, narrator.step(step, before, number));
            before = board.snapshot();
            if (next != null) {
                next.applied(number, step, board);
            }
        }
    }
}
