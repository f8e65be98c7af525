package org.whydoku.engine.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Kinds;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;

/** The kinds of constraint in a catalogue. Immutable. */
public final class LoadedKinds implements Kinds {
    public static final LoadedKinds NONE = new LoadedKinds(new Catalogue(List.of()));

    private final Map<String, ConstraintKind> byId = new TreeMap<>();

    public LoadedKinds(Catalogue catalogue) {
        for (Offer<ConstraintKind> offer : catalogue.offers(ConstraintKind.class)) {
            byId.putIfAbsent(offer.instance().id(), offer.instance());
        }
    }

    @Override
    public List<ConstraintKind> all() {
        return List.copyOf(byId.values());
    }

    public boolean has(String id) {
        return byId.containsKey(id);
    }

    @Override
    public Geometry constrain(Geometry grid, List<Clue> clues) {
        List<Clue> all = List.copyOf(clues);
        List<Constraint> constraints = new ArrayList<>();
        Allotment allotment = Allotment.forClues(all.size());
        for (Clue clue : all) {
            Constraint constraint = define(clue, grid, all);
            allotment.take(constraint.diagrams());
            constraints.add(constraint);
        }
        return grid.withConstraints(constraints);
    }

    /** Defines one of a puzzle's clues, or throws {@link InvalidPuzzleException}. */
    public Constraint define(Clue clue, Geometry grid, List<Clue> allClues) {
        ConstraintKind kind = byId.get(clue.kind());
        if (kind == null) {
            throw new InvalidPuzzleException(
                    "the rule '" + clue.kind() + "' is not supported: no loaded plugin has that kind of constraint");
        }
        return Constraint.define(kind, clue, grid, allClues);
    }
}
