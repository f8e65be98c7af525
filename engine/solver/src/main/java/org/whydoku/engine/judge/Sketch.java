package org.whydoku.engine.judge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.collections.api.list.primitive.IntList;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.text.Messages;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.trace.Fact;

/** A claim drawn as it was written, right or wrong, and with what the judge objects to. */
final class Sketch implements Picture {
    private static final String ON = "on";
    private static final String OFF = "off";
    private static final String ASSUMED = "assumed";
    private static final String CONFLICT = "conflict";
    private static final String MARKED = "role1";

    private record Link(IntList tail, IntList head, boolean isStrong) implements Arrow {
        @Override
        public int[] from() {
            return tail.toArray();
        }

        @Override
        public int[] to() {
            return head.toArray();
        }
    }

    private final Candidates live;
    private final Map<Integer, String> cells = new LinkedHashMap<>();
    private final Map<Integer, String> candidates = new LinkedHashMap<>();
    private final List<Arrow> arrows = new ArrayList<>();
    private final List<int[]> outlines = new ArrayList<>();
    private final Map<String, String> legend = new LinkedHashMap<>();
    private final List<Fact> stated;

    Sketch(Reasoning reasoning, Position position, IntList culprits, Messages messages) {
        live = new Candidates(new TrailBoard(position));
        stated = reasoning.stated();
        if (reasoning.argument() instanceof Reasoning.Marked marked) {
            draw(marked);
        } else if (reasoning.argument() instanceof Reasoning.Chains chains) {
            chains.chains().forEach(this::draw);
        } else if (reasoning.argument() instanceof Reasoning.Net net) {
            net.cases().forEach(this::draw);
        }
        colour(live.live(culprits), CONFLICT);
        culprits.reject(live::isLive).each(missing -> cells.put(Candidate.cell(missing), CONFLICT));
        for (String tone : List.of(MARKED, ASSUMED, ON, OFF, CONFLICT)) {
            if (cells.containsValue(tone) || candidates.containsValue(tone)) {
                legend.put(tone, messages.say("tone." + tone));
            }
        }
    }

    private void draw(Reasoning.Marked marked) {
        marked.cells().each(cell -> cells.put(cell, MARKED));
        colour(live.inCells(marked.cells()).select(each -> Digits.has(marked.digits(), Candidate.digit(each))), MARKED);
    }

    private void draw(Reasoning.Chain chain) {
        for (int index = 0; index < chain.links().size(); index++) {
            Reasoning.Link link = chain.links().get(index);
            List<IntList> before = chain.nodes().get(index).parts();
            List<IntList> after = chain.nodes().get(index + 1).parts();
            // A locked set is entered by its first digit and left by its last.
            IntList tail = live.live(before.get(link.strong() ? 0 : before.size() - 1));
            IntList head = live.live(after.get(link.strong() ? after.size() - 1 : 0));
            tail.each(each -> candidates.putIfAbsent(each, link.strong() ? OFF : ON));
            head.each(each -> candidates.putIfAbsent(each, link.strong() ? ON : OFF));
            join(tail, head, link.strong());
            if (link.set().size() > 1) {
                outlines.add(link.set().toArray());
            }
        }
    }

    private void draw(List<Reasoning.Move> moves) {
        IntList before = Candidates.of();
        for (int index = 0; index < moves.size(); index++) {
            Fact fact = moves.get(index).fact();
            List<Reasoning.Move> trial = moves.get(index).trial();
            IntList node = live.live(Candidates.of(fact.candidate()));
            colour(node, index == 0 ? ASSUMED : fact.placed() ? ON : OFF);
            // What is tried turns out the other way.
            join(before, node, fact.placed() == (trial == null));
            if (trial != null) {
                draw(Stream.concat(Stream.of(new Reasoning.Move(fact, null)), trial.stream())
                        .toList());
            }
            before = node;
        }
    }

    private void join(IntList tail, IntList head, boolean strong) {
        if (tail.notEmpty() && head.notEmpty() && !tail.equals(head)) {
            arrows.add(new Link(tail, head, strong));
        }
    }

    private void colour(IntList coloured, String tone) {
        coloured.each(candidate -> candidates.put(candidate, tone));
    }

    private int[] stated(boolean placed) {
        return stated.stream()
                .filter(fact -> fact.placed() == placed)
                .mapToInt(Fact::candidate)
                .filter(live::isLive)
                .toArray();
    }

    @Override
    public Map<Integer, String> houses() {
        return Map.of();
    }

    @Override
    public Map<Integer, String> cells() {
        return cells;
    }

    @Override
    public Map<Integer, String> candidates() {
        return candidates;
    }

    @Override
    public int[] placements() {
        return stated(true);
    }

    @Override
    public int[] eliminations() {
        return stated(false);
    }

    @Override
    public List<Arrow> arrows() {
        return arrows;
    }

    @Override
    public List<int[]> outlines() {
        return outlines;
    }

    @Override
    public Map<String, String> legend() {
        return legend;
    }
}
