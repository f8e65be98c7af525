package org.whydoku.plugins.formats.drawn;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.format.Drawing;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.drawn.Motif.Piece;

/**
 * Decides which rule each motif stands for, and tells the user. The user's choice comes first, then the setter's words,
 * then the look; and what the puzzle's own solution breaks is not taken.
 */
final class Interpreter {
    private static final List<String> WORDED_RULES = List.of(
            Rules.ANTIKNIGHT,
            Rules.ANTIKING,
            Rules.DISJOINT,
            Kind.NON_CONSECUTIVE,
            Kind.NEGATIVE_RATIO,
            Kind.NEGATIVE_XV);

    private final Setting setting;
    private final RulesText words;
    private final Judge judge;
    private final @Nullable Set<String> stated;
    private final Input input;
    private final Map<String, String> wishes = new LinkedHashMap<>();
    private final Map<String, ConstraintKind> kinds = new LinkedHashMap<>();
    private final List<Drawing> drawings = new ArrayList<>();

    Interpreter(Setting setting, RulesText words, Judge judge, @Nullable Set<String> stated, Input input) {
        this.setting = setting;
        this.words = words;
        this.judge = judge;
        this.stated = stated;
        this.input = input;
        for (String wish : Texts.words(Objects.requireNonNullElse(input.option(Drawing.OPTION), ""), ", ")) {
            List<String> parts = Texts.pieces(wish, ':');
            if (parts.size() != 2) {
                throw new InvalidPuzzleException(
                        "the read option 'drawings' is a list of NAME:KIND, not " + Texts.quoted(wish));
            }
            wishes.put(parts.get(0), parts.get(1));
        }
    }

    /** {@code held} are the rules and kinds that the puzzle has already. */
    List<Drawing> read(Sketch sketch, Set<String> held) {
        Motif.Collector found = new Motif.Collector();
        List<Sketch.Mark> alone =
                new LineMotifs(setting.paper(), MarkMotifs.labelled(sketch.marks), found).read(sketch.strokes);
        new MarkMotifs(setting.paper(), found).read(alone, sketch.cages);
        List<Clue> before = setting.clues();
        for (Motif motif : found.motifs()) {
            motif.pieces().removeIf(piece -> stated != null && depictsClue(piece, before));
            if (!motif.pieces().isEmpty()) {
                read(motif);
            }
        }
        WORDED_RULES.stream()
                .filter(rule -> !held.contains(rule) && words.names(rule))
                .forEach(this::readWorded);
        tell(found.unknown() + sketch.others());
        return drawings;
    }

    private static boolean depictsClue(Piece piece, List<Clue> clues) {
        Set<Integer> singles = new HashSet<>();
        clues.stream().filter(clue -> clue.cells().length == 1).forEach(clue -> singles.add(clue.cells()[0]));
        return singles.containsAll(piece.cells())
                || clues.stream().anyMatch(clue -> Set.copyOf(Kind.cells(clue)).equals(Set.copyOf(piece.cells())));
    }

    private void read(Motif motif) {
        if (kinds.isEmpty()) {
            input.kinds().all().forEach(kind -> kinds.put(kind.id(), kind));
        }
        List<String> likely = likely(motif);
        Set<String> choices = new LinkedHashSet<>(likely);
        choices.addAll(motif.usual());
        choices.addAll(motif.placement() == Placement.PAIR ? List.of(Kind.DIFFERENCE, Kind.RATIO) : List.of());
        kinds.values().stream().filter(kind -> fits(kind, motif)).forEach(kind -> choices.add(kind.id()));
        choices.add(Drawing.NONE);
        String[] wish = wishes.getOrDefault(motif.name(), "").split("=", 2);
        String kind = !wish[0].isEmpty()
                ? checked(motif.name(), wish[0], choices)
                : likely.stream()
                        .filter(each -> judge.allows(clues(motif, each, ""), List.of()))
                        .findFirst()
                        .orElse(Drawing.NONE);
        if (wish[0].isEmpty() && kind.equals(Drawing.NONE) && !likely.isEmpty()) {
            input.warn(motif.name() + " cannot stand for " + String.join(" or ", likely)
                    + (judge.hasSolution() ? " in the solution that the puzzle carries" : " as it is drawn")
                    + ", so a rule is probably missing or different");
        }
        if (!kind.equals(Drawing.NONE)) {
            clues(motif, kind, wish.length > 1 ? wish[1] : "").forEach(setting::add);
        }
        drawings.add(new Drawing(motif.name(), motif.pieces().size(), kind, List.copyOf(choices)));
    }

    private List<String> likely(Motif motif) {
        List<String> all = Stream.concat(motif.usual().stream(), motif.possible().stream())
                .distinct()
                .toList();
        Set<String> likely = new LinkedHashSet<>();
        // Words that name a slow thermometer name a thermometer too, so the rarer kind is asked first.
        Stream.concat(motif.possible().stream(), motif.usual().stream())
                .filter(kind -> motif.colour().isEmpty()
                        ? motif.possible().contains(kind) && words.names(kind)
                        : words.names(kind, motif.colour()))
                .sorted(Comparator.comparing(kind -> !motif.usual().contains(kind)))
                .forEach(likely::add);
        all.stream().filter(words::names).forEach(likely::add);
        if (stated == null) {
            likely.addAll(motif.usual());
        } else {
            likely.removeAll(stated);
        }
        return List.copyOf(likely);
    }

    private static boolean fits(ConstraintKind kind, Motif motif) {
        boolean valued =
                motif.pieces().stream().noneMatch(piece -> piece.value().isEmpty());
        boolean needsValue = kind.parameters().stream().anyMatch(Parameter::isRequired);
        boolean area = motif.placement() == Placement.AREA;
        boolean placed = kind.placement() == motif.placement()
                || (area && kind.placement() == Placement.CELL)
                || (area
                        && kind.placement() == Placement.TWO_AREAS
                        && motif.pieces().size() > 1)
                || (motif.placement() == Placement.LINE && kind.placement() == Placement.AREA && !needsValue);
        return placed
                && (valued || !needsValue)
                && !List.of(Kind.KROPKI, Kind.RELATION).contains(kind.id());
    }

    private List<Clue> clues(Motif motif, String id, String wishedValue) {
        ConstraintKind kind = kinds.get(id);
        Placement placement = kind == null ? motif.placement() : kind.placement();
        List<Clue> clues = new ArrayList<>();
        for (Piece piece : motif.pieces()) {
            boolean shown = !motif.name().equals("arrow") || id.equals(Kind.ARROW);
            String worded = id.equals(Kind.WHISPER) ? words.leastDifference(motif.colour()) : "";
            String value = !wishedValue.isEmpty()
                    ? wishedValue
                    : shown && !piece.value().isEmpty() ? piece.value() : worded;
            Piece first = placement == Placement.TWO_AREAS ? twin(piece, motif) : piece;
            if (placement == Placement.CELL) {
                piece.cells().forEach(cell -> clues.add(clue(kind, id, List.of(cell), value)));
            } else if (placement != Placement.TWO_AREAS) {
                clues.add(clue(
                        kind,
                        id,
                        placement == Placement.AREA
                                ? piece.cells().stream().distinct().toList()
                                : piece.cells(),
                        value));
            } else if (!piece.equals(first)) {
                clues.add(clue(
                        kind,
                        id,
                        Stream.concat(first.cells().stream(), piece.cells().stream())
                                .toList(),
                        value));
            }
        }
        return clues;
    }

    /** Returns the first piece that has the same shape. */
    private static Piece twin(Piece piece, Motif motif) {
        return motif.pieces().stream()
                .filter(other -> shape(other).equals(shape(piece)))
                .findFirst()
                .orElse(piece);
    }

    private static List<Integer> shape(Piece piece) {
        return piece.cells().stream().map(cell -> cell - piece.cells().get(0)).toList();
    }

    /** An installed kind takes the value as its first parameter, and a kind that has none goes without. */
    private static Clue clue(@Nullable ConstraintKind kind, String id, List<Integer> cells, String value) {
        Clue bundled = Kind.clue(id, cells, value);
        if (kind == null || !bundled.has("value")) {
            return bundled;
        }
        Clue bare = Kind.clue(id, cells);
        return kind.parameters().isEmpty()
                ? bare
                : bare.with(kind.parameters().get(0).name(), value);
    }

    private void readWorded(String rule) {
        String name = "words-" + rule;
        List<String> rules = rule.equals(Kind.NEGATIVE_RATIO) ? List.of(rule, Kind.NON_CONSECUTIVE) : List.of(rule);
        boolean allowed = Rules.known().contains(rule)
                ? judge.allows(rule)
                : judge.allows(rules.stream().map(Clue::of).toList(), setting.clues());
        List<String> choices = List.of(rule, Drawing.NONE);
        boolean trusted = allowed && (stated == null || judge.hasSolution());
        String kind = checked(name, wishes.getOrDefault(name, trusted ? rule : Drawing.NONE), choices);
        if (!kind.equals(Drawing.NONE)) {
            rules.forEach(setting::addRule);
        }
        drawings.add(new Drawing(name, 0, kind, choices));
    }

    private static String checked(String name, String wish, Collection<String> choices) {
        if (!choices.contains(wish)) {
            throw new InvalidPuzzleException(
                    name + " can be taken for " + String.join(", ", choices) + "; not for " + Texts.quoted(wish));
        }
        return wish;
    }

    private void tell(int unknown) {
        if (!drawings.isEmpty()) {
            String taken = drawings.stream()
                    .map(each -> each.name() + (each.count() > 1 ? " (" + each.count() + ")" : "") + " taken for "
                            + (each.kind().equals(Drawing.NONE) ? "no rule" : each.kind()))
                    .collect(Collectors.joining(", "));
            input.warn("drawings: " + taken + "; --read-option drawings="
                    + drawings.get(0).name() + ":KIND changes that");
        }
        if (unknown > 0) {
            input.warn(unknown + (unknown == 1 ? " drawing was" : " drawings were")
                    + " not recognized and left out; if that is a rule, this is a different puzzle");
        }
        drawings.forEach(each -> wishes.remove(each.name()));
        wishes.keySet().forEach(name -> input.warn("the puzzle has no drawing " + Texts.quoted(name)));
    }
}
