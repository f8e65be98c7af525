package org.whydoku.plugins.formats.drawn;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whydoku.api.constraint.Placement;

/**
 * The drawings of a puzzle that look alike, and so stand for one rule.
 *
 * @param name what the user calls them in the read option
 * @param colour the colour by which the rules may speak of them, or ""
 * @param usual the kinds that they stand for unless the rules say otherwise, the likeliest first
 * @param possible the kinds that they stand for only if the rules name them
 */
record Motif(
        String name,
        String colour,
        Placement placement,
        List<String> usual,
        List<String> possible,
        List<Piece> pieces) {
    /** One drawing. The value is the number that it shows, or how many cells an arrow's bulb has, or "". */
    record Piece(List<Integer> cells, String value) {}

    /** Collects drawings by their look. */
    static final class Collector {
        private final Map<String, Motif> motifs = new LinkedHashMap<>();
        private int unknown;

        void add(String name, Placement placement, List<Integer> cells, String value, String... usual) {
            add(new Motif(name, "", placement, List.of(usual), List.of(), List.of()), cells, value);
        }

        void add(Motif look, List<Integer> cells, String value) {
            Motif motif = motifs.computeIfAbsent(
                    look.name,
                    name -> new Motif(name, look.colour, look.placement, look.usual, look.possible, new ArrayList<>()));
            Piece piece = new Piece(List.copyOf(cells), value);
            if (!motif.pieces.contains(piece)) {
                motif.pieces.add(piece);
            }
        }

        void addUnknown() {
            unknown++;
        }

        List<Motif> motifs() {
            return List.copyOf(motifs.values());
        }

        int unknown() {
            return unknown;
        }
    }
}
