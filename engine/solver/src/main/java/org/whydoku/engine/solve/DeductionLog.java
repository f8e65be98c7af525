package org.whydoku.engine.solve;

import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.Logger;
import org.apache.logging.log4j.message.StringMapMessage;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Position;

/** Makes each step a structured Log4j event. Loading this class starts Log4j, which is slow: do so only for a log. */
public final class DeductionLog {
    private static final Logger LOG = LogManager.getLogger("org.whydoku.deduction");

    private DeductionLog() {}

    /** Logs a step of the solve that began in a position. */
    public static void record(Position start, ReportStep step) {
        if (LOG.isInfoEnabled()) {
            LOG.info(new StringMapMessage()
                    .with("puzzle", start.givensText())
                    .with("step", step.number())
                    .with("technique", step.technique())
                    .with("plugin", step.plugin())
                    .with("level", step.level().id())
                    .with("conclusion", step.conclusion())
                    .with("explanation", step.explanation()));
        }
    }
}
