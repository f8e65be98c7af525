package org.whydoku.search.diagnose;

import java.util.List;
import org.whydoku.api.generate.Symmetry;

/**
 * Further givens with which a draft has exactly one solution.
 *
 * @param symmetry what the cells of all givens then have
 * @param fewest whether it is proved that no fewer would do in that symmetry
 */
public record Completion(List<Repair> givens, Symmetry symmetry, boolean fewest) {
    public Completion {
        givens = List.copyOf(givens);
    }
}
