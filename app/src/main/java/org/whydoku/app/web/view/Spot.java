package org.whydoku.app.web.view;

import java.util.Arrays;
import java.util.List;
import org.whydoku.api.grid.Candidate;

/** A candidate. Cells count from 0 in reading order. */
public record Spot(int cell, int digit) {
    static List<Spot> of(int[] candidates) {
        return Arrays.stream(candidates)
                .mapToObj(each -> new Spot(Candidate.cell(each), Candidate.digit(each)))
                .toList();
    }
}
