package org.whydoku.plugins.onedigit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.testkit.SamplePositions;
import org.whydoku.testkit.Sketch;
import org.whydoku.testkit.StrategyTester;

class TemplateTest {

    private final StrategyTester tester = StrategyTester.of(Template::new);

    @Test
    void removesEveryPlaceThatNoListedTemplateUses() {
        SamplePositions samples = new SamplePositions(2);
        int removals = 0;
        for (String rule : List.of(Rules.DIAGONAL, Rules.WINDOKU, Rules.ANTIKNIGHT)) {
            Geometry geometry = Geometry.builder(9).rules(List.of(rule)).build();
            for (Position position : samples.along(samples.hardPuzzle(geometry), 2)) {
                Set<Integer> unused = new TreeSet<>();
                for (int digit = 1; digit <= geometry.size(); digit++) {
                    unused.addAll(unusedPlaces(position, digit));
                }
                Set<Integer> found = new TreeSet<>();
                tester.steps(position).stream()
                        .filter(step -> !step.explanation().contains("other digits"))
                        .forEach(step -> IntStream.of(step.eliminations()).forEach(found::add));

                assertThat(found).as("%s", position).isEqualTo(unused);
                removals += unused.size();
            }
        }
        assertThat(removals).isGreaterThan(10);
    }

    @Test
    void aTemplateMustServeTheDiagonal() {
        Position position = Sketch.withRules(Rules.DIAGONAL)
                .places(7, "diagonal 1", "r2c2 r8c8")
                .position();

        assertThat(tester.conclusions(position)).containsExactly("r2c8<>7, r8c2<>7");
    }

    private static Set<Integer> unusedPlaces(Position position, int digit) {
        Set<Integer> unused = new TreeSet<>();
        for (int cell = 0; cell < position.geometry().cellCount(); cell++) {
            if (Digits.has(position.candidates(cell), digit)) {
                unused.add(Candidate.of(cell, digit));
            }
        }
        strikeTemplates(position, digit, new ArrayList<>(), unused);
        return unused;
    }

    private static void strikeTemplates(Position position, int digit, List<Integer> chosen, Set<Integer> unused) {
        Geometry geometry = position.geometry();
        if (chosen.size() == geometry.size()) {
            if (IntStream.range(0, geometry.houseCount())
                    .allMatch(house -> chosen.stream().anyMatch(cell -> geometry.indexIn(house, cell) >= 0))) {
                chosen.forEach(cell -> unused.remove(Candidate.of(cell, digit)));
            }
            return;
        }
        for (int cell : geometry.house(chosen.size()).cells()) {
            if (Digits.has(position.candidates(cell), digit)
                    && chosen.stream().noneMatch(other -> geometry.sees(cell, other))) {
                chosen.add(cell);
                strikeTemplates(position, digit, chosen, unused);
                chosen.remove(chosen.size() - 1);
            }
        }
    }
}
