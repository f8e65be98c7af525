package org.whydoku.engine.scene;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;

/** A picture that a test fills in. */
final class Sketch implements Picture {
    final Map<Integer, String> houses = new LinkedHashMap<>();
    final Map<Integer, String> candidates = new LinkedHashMap<>();
    final Map<Integer, String> constraints = new LinkedHashMap<>();
    final Map<String, String> legend = new LinkedHashMap<>();
    final List<Arrow> arrows = new ArrayList<>();
    final List<Hatch> hatches = new ArrayList<>();
    int[] placements = {};
    int[] eliminations = {};
    IntPredicate shown = candidate -> true;

    record Move(String text, int depth, int parent, Picture picture) implements Frame {}

    private record Link(int tail, int head, boolean isStrong) implements Arrow {
        @Override
        public int[] from() {
            return new int[] {tail};
        }

        @Override
        public int[] to() {
            return new int[] {head};
        }
    }

    Sketch mark(int candidate, String tone) {
        candidates.put(candidate, tone);
        legend.put(tone, "the " + tone);
        return this;
    }

    Sketch link(int tail, int head) {
        arrows.add(new Link(tail, head, true));
        return this;
    }

    @Override
    public Map<Integer, String> houses() {
        return houses;
    }

    @Override
    public Map<Integer, String> cells() {
        return Map.of();
    }

    @Override
    public Map<Integer, String> candidates() {
        return candidates;
    }

    @Override
    public int[] placements() {
        return placements;
    }

    @Override
    public int[] eliminations() {
        return eliminations;
    }

    @Override
    public List<Arrow> arrows() {
        return arrows;
    }

    @Override
    public List<int[]> outlines() {
        return List.of();
    }

    @Override
    public Map<String, String> legend() {
        return legend;
    }

    @Override
    public boolean shows(int candidate) {
        return shown.test(candidate);
    }

    @Override
    public List<Hatch> hatches() {
        return hatches;
    }

    @Override
    public Map<Integer, String> constraints() {
        return constraints;
    }
}
