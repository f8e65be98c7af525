package org.whydoku.game;

import java.util.List;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Position;
import org.whydoku.search.Counter;
import org.whydoku.search.TrueCandidates;
import org.whydoku.search.diagnose.Diagnosis;

/**
 * The solutions of a draft: the part of its diagnosis that comes soonest.
 *
 * @param more whether counting stopped at its limit
 * @param candidates for each cell, the digits that it has in some solution
 * @param complete false if the search for those was cut short, so that there may be others
 */
public record DraftSolutions(long count, boolean more, List<Integer> candidates, boolean complete) {

    public static DraftSolutions of(Position draft, long limit, Counter counter) {
        long count = counter.count(draft, limit);
        if (count == 0) {
            return new DraftSolutions(0, false, List.of(), true);
        }
        TrueCandidates found = counter.trueCandidates(draft, Diagnosis.usualEffort(draft.geometry()));
        return new DraftSolutions(
                count,
                count == limit,
                IntStream.range(0, draft.geometry().cellCount())
                        .mapToObj(found::witnessed)
                        .toList(),
                found.isComplete());
    }
}
