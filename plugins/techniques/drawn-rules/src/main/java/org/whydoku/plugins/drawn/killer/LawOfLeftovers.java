package org.whydoku.plugins.drawn.killer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pf4j.Extension;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.House;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Families;

/** On a jigsaw, some neighbouring lines against the regions that fill most of them. */
@Extension
public final class LawOfLeftovers implements Strategy {
    private static final int MOST_LEFT_OVER = 6;

    private record Borders(List<Leftovers> all) {}

    @Override
    public Technique technique() {
        return Technique.builder("law-of-leftovers", Level.MEDIUM, 70).rank(70).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        if (board.geometry().hasRegions()) {
            for (Leftovers leftovers :
                    board.shared(Borders.class, LawOfLeftovers::borders).all()) {
                if (!leftovers.report(findings)) {
                    return;
                }
            }
        }
    }

    private static Borders borders(Board board) {
        Geometry geometry = board.geometry();
        List<Leftovers> found = new ArrayList<>();
        for (int[] lines : Families.runsOfLines(geometry)) {
            int[] regions = IntStream.range(0, geometry.houseCount())
                    .filter(house -> geometry.house(house).kind().equals(House.REGION))
                    .boxed()
                    .sorted(Comparator.comparingLong(region -> -cellsIn(geometry, region, lines)))
                    .limit(lines.length)
                    .mapToInt(Integer::intValue)
                    .sorted()
                    .toArray();
            Leftovers leftovers = new Leftovers(board, lines, regions);
            if (leftovers.size() > 0 && leftovers.size() <= MOST_LEFT_OVER) {
                found.add(leftovers);
            }
        }
        return new Borders(found);
    }

    private static long cellsIn(Geometry geometry, int region, int[] lines) {
        return Arrays.stream(geometry.house(region).cells())
                .filter(cell -> Arrays.stream(lines).anyMatch(line -> geometry.indexIn(line, cell) >= 0))
                .count();
    }
}
