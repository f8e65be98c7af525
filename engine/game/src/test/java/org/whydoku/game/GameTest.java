package org.whydoku.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.trace.Step;

class GameTest {
    private static final int[] NONE = {};

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 9, 16})
    void everyNodeKeepsItsPositionThroughBranchingAndSaving(int size) throws IOException {
        Random random = new Random(size);
        Game game = Game.of(Position.builder(Geometry.of(size)).given(0, 1).build(), "\"</title>\n");
        Map<Integer, Position> seen = new HashMap<>(Map.of(History.ROOT, game.position()));
        for (int turn = 0; turn < 150; turn++) {
            int node = random.nextInt(5) == 0
                    ? random.nextInt(game.history().last() + 1)
                    : game.history().current();
            game = game.after(node, anyAction(game.line(node).position(), random));
            seen.put(game.history().current(), game.position());
        }
        String saved = GameJson.write(game);
        Game read = GameJson.read(saved);

        assertThat(GameJson.write(read)).isEqualTo(saved);
        assertThat(read.title()).isEqualTo(game.title());
        assertThat(seen)
                .hasSizeGreaterThan(100)
                .allSatisfy((node, position) ->
                        assertThat(read.line(node).position()).isEqualTo(position));
    }

    @Test
    void redoFollowsTheBranchThatWasLeftLast() {
        History history = History.EMPTY.after(0, set(0, 1)).after(1, set(1, 2)).after(0, set(0, 3));
        assertThat(history.at(0).redo()).isEqualTo(3);
        assertThat(history.at(2).at(0).redo()).isEqualTo(1);
        assertThat(history.after(0, set(0, 1)).nodes())
                .as("a repeated move makes no branch")
                .hasSize(4);
    }

    @Test
    void aRefutedGuessIsPlayedAsItsRemovalAlone() {
        int wrong = Candidate.of(0, 1);
        int standing = Candidate.of(5, 2);
        Action action = Action.playing(List.of(
                Step.guess(wrong),
                Step.guess(Candidate.of(1, 2)),
                Step.backtrack(Candidate.of(1, 2)),
                Step.backtrack(wrong),
                Step.guess(standing)));
        assertThat(action.steps())
                .containsExactly(Step.move(NONE, new int[] {wrong}), Step.move(new int[] {standing}, NONE));
    }

    private static Action anyAction(Position position, Random random) {
        int cell = 1 + random.nextInt(position.geometry().cellCount() - 1);
        int[] digits = Digits.toArray(position.candidates(cell));
        if (position.value(cell) != 0) {
            return Action.of(Action.Kind.ERASE, set(cell, position.value(cell)).steps());
        }
        if (digits.length == 0 || random.nextInt(4) == 0) {
            return Action.marking(Action.Kind.COLOR, List.of(new Mark(cell, 0, 1 + random.nextInt(Mark.COLORS))));
        }
        int digit = digits[random.nextInt(digits.length)];
        return random.nextBoolean()
                ? set(cell, digit)
                : Action.of(Action.Kind.REMOVE, List.of(Step.move(NONE, new int[] {Candidate.of(cell, digit)})));
    }

    private static Action set(int cell, int digit) {
        return Action.of(Action.Kind.SET, List.of(Step.move(new int[] {Candidate.of(cell, digit)}, NONE)));
    }
}
