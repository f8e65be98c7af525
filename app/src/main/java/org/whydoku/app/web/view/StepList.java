package org.whydoku.app.web.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of an analysis that gives steps. If the position holds mistakes, it has those and no steps. */
public record StepList(
        List<StepView.Summary> steps,
        String outcome,
        String status,
        @Nullable MistakesView mistakes) {}
