package org.whydoku.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

class MistakesTest {
    private static final Engine NO_PLUGINS = new Engine(Catalogue.of("none", List.of()), fault -> {});

    private final Counter counter = new Counter(new Cancellation());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
                "..3.13....4....2",
                "1.............2."
            })
    void rewindingLandsOnTheLastPositionThatCanBeSolved(String givens) {
        Random random = new Random(givens.hashCode());
        int mistaken = 0;
        for (int round = 0; round < 25; round++) {
            Game game = Game.of(Position.parse(givens), "");
            for (int turn = 0; turn < 25; turn++) {
                game = afterAnyAction(game, random);
                int current = game.history().current();
                int solvable = current;
                while (Solvability.of(game.line(solvable).position(), counter) != Solvability.SOLVABLE) {
                    solvable = game.history().nodes().get(solvable).parent();
                }
                Optional<Mistakes> mistakes = Mistakes.of(game.line(current), counter);
                assertThat(mistakes.map(Mistakes::rewind))
                        .isEqualTo(solvable == current ? Optional.empty() : Optional.of(solvable));
                mistaken += mistakes.isPresent() ? 1 : 0;
            }
        }
        assertThat(mistaken).isBetween(50, 575);
    }

    private static Game afterAnyAction(Game game, Random random) {
        int node = game.history().current();
        if (random.nextInt(8) == 0) {
            return game.withHistory(
                    game.history().at(random.nextInt(game.history().last() + 1)));
        }
        int size = game.puzzle().geometry().size();
        List<String> kinds = List.of("set", "set", "remove", "restore", "erase", "erase", "erase", "corner");
        while (true) {
            String kind = random.nextInt(100) > 1
                    ? kinds.get(random.nextInt(kinds.size()))
                    : random.nextBoolean() ? "singletons" : "mend";
            String request = "{\"kind\":\"%s\",\"cell\":%d,\"digit\":%d}"
                    .formatted(kind, random.nextInt(16), 1 + random.nextInt(size));
            try {
                if (!kind.equals("corner") || random.nextInt(20) == 0) {
                    return game.after(
                            node,
                            new Moves(game, node).action(JsonValue.parse(request), NO_PLUGINS, new Cancellation()));
                }
            } catch (NotAllowedException refused) {
                // Another is drawn.
            }
        }
    }
}
