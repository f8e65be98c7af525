package org.whydoku.engine.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Kinds;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;

/** The kinds of constraint in a catalogue. Immutable. */
public final class LoadedKinds implements Kinds {
    public static final LoadedKinds NONE = new Catalogue(List.of()).kinds();

    private final Catalogue catalogue;
    private volatile @Nullable Map<String, ConstraintKind> byId;

    LoadedKinds(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    @Override
    public List<ConstraintKind> all() {
        return List.copyOf(byId().values());
    }

    public boolean has(String id) {
        return byId().containsKey(id);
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
        ConstraintKind kind = byId().get(clue.kind());
        if (kind == null) {
            throw new InvalidPuzzleException(
                    "the rule '" + clue.kind() + "' is not supported: no loaded plugin has that kind of constraint");
        }
        return Constraint.define(kind, clue, grid, allClues);
    }

    /** Most runs meet no constraint, and so load no kind. */
    private Map<String, ConstraintKind> byId() {
        Map<String, ConstraintKind> kinds = byId;
        if (kinds == null) {
            kinds = new TreeMap<>();
            for (Offer<ConstraintKind> offer : catalogue.offers(ConstraintKind.class)) {
                kinds.putIfAbsent(offer.instance().id(), offer.instance());
            }
            byId = kinds;
        }
        return kinds;
    }
}
