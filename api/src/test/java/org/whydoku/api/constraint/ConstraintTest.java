package org.whydoku.api.constraint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Geometry;

class ConstraintTest {
    private static final Geometry GRID = Geometry.classic();
    private static final int[] DIAGONAL = {0, 10, 20, 30, 40, 50, 60, 70, 80};
    private static final Unroller.Peers NO_PEERS = (first, second) -> false;

    @Test
    void diagramsThatDifferOnlyInWhatTheyKnowOfPeersMeanTheSame() {
        for (int[] cells : List.of(DIAGONAL, new int[] {0, 1, 2, 3, 4, 5, 6}, new int[] {0, 1, 30, 2})) {
            Constraint knowing = sum(cells, 30, GRID::sees);
            Constraint plain = sum(cells, 30, NO_PEERS);

            assertThat(knowing).isNotEqualTo(plain);
            assertThat(knowing.meansTheSameAs(plain, GRID)).isTrue();
            assertThat(plain.meansTheSameAs(knowing, GRID)).isTrue();
        }
    }

    @Test
    void anotherTotalOrPeersThatTheGridLacksMeanSomethingElse() {
        Constraint plain = sum(DIAGONAL, 45, NO_PEERS);

        assertThat(plain.meansTheSameAs(sum(DIAGONAL, 46, NO_PEERS), GRID)).isFalse();
        assertThat(plain.meansTheSameAs(sum(DIAGONAL, 45, (first, second) -> true), GRID))
                .isFalse();
    }

    @Test
    void oneFillingMoreOrLessMeansSomethingElse() {
        int[] cells = {0, 1, 2};
        Constraint any = of(new Unroller(9, cells, NO_PEERS).unroll((state, index, digit) -> 0));
        for (int left : new int[] {123, 987, 112, 919}) {
            Constraint fewer = of(new Unroller(9, cells, NO_PEERS).unroll((number, index, digit) -> {
                return number * 10 + digit == left ? Automaton.REJECT : number * 10 + digit;
            }));
            boolean peersAgree = left == 112 || left == 919;

            assertThat(any.meansTheSameAs(fewer, GRID)).isEqualTo(peersAgree);
            assertThat(fewer.meansTheSameAs(any, GRID)).isEqualTo(peersAgree);
        }
    }

    private static Constraint sum(int[] cells, int total, Unroller.Peers peers) {
        int[] ones = new int[cells.length];
        Arrays.fill(ones, 1);
        return of(new Unroller(9, cells, peers).unrollTotal(ones, total));
    }

    private static Constraint of(Diagram diagram) {
        Text words = Text.of("rule");
        return Constraint.of(
                Clue.of("rule", diagram.cells()), new int[0], List.of(diagram), List.of(), words, words, words);
    }
}
