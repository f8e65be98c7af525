package org.whydoku.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.Engine;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.find.StepFinder;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** Turns what a user asks for at one node of a game into an action, or refuses it. */
public final class Moves {
    private static final int[] NONE = {};

    private final Game game;
    private final int node;
    private final Line line;
    private final Position position;

    public Moves(Game game, int node) {
        this.game = game;
        this.node = node;
        line = game.line(node);
        position = line.position();
    }

    /** Reads {@code kind}, and as that needs them {@code cell}, {@code digit}, {@code color}, {@code cells}, {@code centre} and {@code free}. */
    public Action action(JsonValue request, Engine engine, Cancellation cancellation) {
        Action.Kind kind = Action.Kind.of(request.get("kind"));
        return switch (kind) {
            case SET, REMOVE, RESTORE, ERASE -> Action.of(kind, List.of(move(kind, request)));
            case SINGLETONS -> Action.of(kind, singletons(engine, cancellation));
            case MEND ->
                Action.of(
                        kind,
                        Mistakes.of(line, new Counter(cancellation))
                                .orElseThrow(() -> new NotAllowedException("no-mistake"))
                                .wrong());
            case COLOR, CORNER -> Action.marking(kind, List.of(Mark.read(request, kind, position.geometry())));
            case PENCIL -> Action.marking(kind, pencil(request));
            case WIPE -> Action.of(kind, List.of());
            case START, IMPORT, STEPS -> throw request.get("kind").wrong("cannot be played here");
        };
    }

    private Step move(Action.Kind kind, JsonValue request) {
        Geometry geometry = position.geometry();
        int cell = request.get("cell").numberIn(0, geometry.cellCount() - 1);
        int digit = request.get("digit").numberIn(1, geometry.size());
        String[] named = {geometry.cellName(cell), String.valueOf(Digits.symbol(digit))};
        if (position.given(cell) != 0) {
            throw new NotAllowedException("move.given", named);
        }
        // On paper nothing stops a wrong digit, and a refusal would give away what the player has not seen.
        boolean free = kind == Action.Kind.SET && request.get("free").isTrue() && position.value(cell) != digit;
        if (!free && !allows(kind, cell, digit)) {
            throw new NotAllowedException("move." + kind.id(), named);
        }
        int[] candidate = {Candidate.of(cell, digit)};
        return kind == Action.Kind.SET || kind == Action.Kind.ERASE
                ? Step.move(candidate, NONE)
                : Step.move(NONE, candidate);
    }

    /** Writes a digit into those of the empty cells that lack it, or rubs it out if none does. Digit 0 rubs out all. */
    private List<Mark> pencil(JsonValue request) {
        Geometry geometry = position.geometry();
        List<Integer> cells = request.get("cells").items().stream()
                .map(cell -> cell.numberIn(0, geometry.cellCount() - 1))
                .filter(cell -> position.value(cell) == 0)
                .distinct()
                .sorted()
                .toList();
        int digit = request.get("digit").numberIn(0, geometry.size());
        int place = request.get("centre").isTrue() ? Mark.CENTRE : Mark.CORNER;
        List<Mark> wanted = digit == 0
                ? line.marks().stream()
                        .filter(mark -> !mark.paints() && cells.contains(mark.cell()))
                        .toList()
                : cells.stream().map(cell -> new Mark(cell, digit, place)).toList();
        if (wanted.isEmpty()) {
            throw new NotAllowedException("no-marks");
        }
        List<Mark> lacking =
                wanted.stream().filter(mark -> !line.marks().contains(mark)).toList();
        return lacking.isEmpty() ? wanted : lacking;
    }

    private boolean allows(Action.Kind kind, int cell, int digit) {
        int value = position.value(cell);
        return switch (kind) {
            case ERASE -> value == digit;
            case RESTORE ->
                value == 0 && Digits.has(position.basicCandidates(cell) & ~position.candidates(cell), digit);
            case REMOVE -> value == 0 && Digits.has(position.candidates(cell), digit);
            default -> value != digit && Digits.has(emptied(cell).candidates(cell), digit);
        };
    }

    /** Returns the position with the cell's digit erased, as setting another digit there does first. */
    private Position emptied(int cell) {
        if (position.value(cell) == 0) {
            return position;
        }
        Step held = Step.move(new int[] {Candidate.of(cell, position.value(cell))}, NONE);
        return game.after(node, Action.of(Action.Kind.ERASE, List.of(held))).position();
    }

    /** Returns the present singletons, each with its proof where a technique gives one, so that "why" can go on from it. */
    private List<Step> singletons(Engine engine, Cancellation cancellation) {
        TrailBoard board = new TrailBoard(position);
        Map<Integer, Step> proved = board.isContradictory() ? Map.of() : singles(board, engine, cancellation);
        List<Step> steps = new ArrayList<>();
        for (int single : board.singletons().toSortedArray()) {
            // After a mistake, two singletons can exclude each other.
            if (board.has(single)) {
                steps.add(proved.getOrDefault(single, Step.move(new int[] {single}, NONE)));
                board.set(Candidate.cell(single), Candidate.digit(single));
            }
        }
        if (steps.isEmpty()) {
            throw new NotAllowedException("no-singleton");
        }
        return steps;
    }

    private static Map<Integer, Step> singles(TrailBoard board, Engine engine, Cancellation cancellation) {
        StepFinder finder = new StepFinder(board, () -> false, engine.faults(), cancellation);
        Map<Integer, Step> byPlacement = new HashMap<>();
        for (LoadedTechnique technique : engine.techniques().profile("singles").techniques()) {
            finder.all(technique, board.geometry().cellCount()).stream()
                    .filter(Step::isSingle)
                    .forEach(step -> byPlacement.putIfAbsent(step.placements().get(0), step));
        }
        return byPlacement;
    }
}
