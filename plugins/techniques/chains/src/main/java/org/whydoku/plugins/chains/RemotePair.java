package org.whydoku.plugins.chains;

import java.util.ArrayList;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;
import org.whydoku.toolkit.als.AlmostLockedSet;
import org.whydoku.toolkit.links.Chain;
import org.whydoku.toolkit.links.StrongLink;

/** Cells with the same two candidates take them in turn along a chain, so the ends of an even one hold both. */
@Extension
public final class RemotePair implements Strategy {
    private static final int MIN_CELLS = 4;

    @Override
    public Technique technique() {
        return Technique.builder("remote-pair", Level.HARD, 110).rank(60).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        board.shared(Search.class, Search::new).find(findings);
    }

    private static final class Search {
        private final Board board;
        private final Geometry geometry;
        private final Peers peers;
        private final CellSet unvisited;
        private final CellSet scratch;
        private final int[] queue;
        private final int[] previous;
        private final int[] cellsOnPath;

        Search(Board board) {
            this.board = board;
            geometry = board.geometry();
            peers = Peers.on(board);
            unvisited = new CellSet(geometry);
            scratch = new CellSet(geometry);
            queue = new int[geometry.cellCount()];
            previous = new int[geometry.cellCount()];
            cellsOnPath = new int[geometry.cellCount()];
        }

        void find(Findings findings) {
            Places places = Places.on(board);
            CellSet bivalue = places.bivalue();
            List<int[]> paths = new ArrayList<>();
            for (int start = bivalue.first(); start >= 0; start = bivalue.after(start)) {
                int pair = board.candidates(start);
                unvisited
                        .setAnd(places.of(lower(pair)), places.of(higher(pair)))
                        .and(bivalue);
                if (unvisited.count() >= MIN_CELLS && !findings.spend(addPathsFrom(start, places, paths))) {
                    break;
                }
            }
            if (paths.size() > 1) {
                paths.sort((first, second) -> first.length - second.length);
            }
            for (int[] path : paths) {
                if (!describe(findings.step(), path).report()) {
                    return;
                }
            }
        }

        /** Adds a shortest path to each later cell that makes a useful remote pair. Returns the work done. */
        private int addPathsFrom(int start, Places places, List<int[]> paths) {
            int count = 0;
            queue[count++] = start;
            cellsOnPath[start] = 1;
            unvisited.remove(start);
            for (int next = 0; next < count; next++) {
                int cell = queue[next];
                int length = cellsOnPath[cell];
                if (cell > start && length >= MIN_CELLS && length % 2 == 0 && haveTargets(start, cell, places)) {
                    paths.add(pathTo(cell));
                }
                scratch.setAnd(peers.of(cell), unvisited);
                unvisited.andNot(scratch);
                for (int peer = scratch.first(); peer >= 0; peer = scratch.after(peer)) {
                    previous[peer] = cell;
                    cellsOnPath[peer] = length + 1;
                    queue[count++] = peer;
                }
            }
            return count * scratch.wordCount();
        }

        private boolean haveTargets(int start, int end, Places places) {
            int pair = board.candidates(start);
            return scratch.setOr(places.of(lower(pair)), places.of(higher(pair)))
                    .intersects(peers.of(start), peers.of(end));
        }

        private int[] pathTo(int end) {
            int[] path = new int[cellsOnPath[end]];
            for (int cell = end, index = path.length - 1; index >= 0; cell = previous[cell], index--) {
                path[index] = cell;
            }
            return path;
        }

        private StepBuilder describe(StepBuilder step, int[] path) {
            int pair = board.candidates(path[0]);
            for (int digit : Digits.toArray(pair)) {
                Chain chain = chainFor(digit, path);
                if (chain.eliminationCount() > 0) {
                    chain.conclude(step);
                }
            }
            for (int index = 0; index < path.length; index++) {
                String role = index % 2 == 0 ? "first" : "second";
                step.markCell(role, path[index]).markCandidates(role, path[index], pair);
            }
            return step.markCell("ends", path[0]).markCell("ends", path[path.length - 1]);
        }

        private Chain chainFor(int digit, int[] path) {
            List<StrongLink> links = new ArrayList<>();
            int from = digit;
            for (int cell : path) {
                int to = Digits.first(board.candidates(cell) & ~Digits.of(from));
                AlmostLockedSet set = new AlmostLockedSet(board, geometry.row(cell), 1 << geometry.column(cell));
                links.add(StrongLink.inSet(set, from, to));
                from = to;
            }
            return new Chain(board, links);
        }

        private static int lower(int pair) {
            return Digits.first(pair);
        }

        private static int higher(int pair) {
            return Digits.first(Integer.highestOneBit(pair));
        }
    }
}
