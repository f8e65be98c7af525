package org.whydoku.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Rules;

class CellSetTest {
    @Test
    void agreesWithBitSetAtEverySize() {
        Random random = new Random(1);
        for (int size = Geometry.MIN_SIZE; size <= Geometry.MAX_SIZE; size++) {
            Geometry geometry = Geometry.of(size);
            for (int round = 0; round < 20; round++) {
                compare(geometry, sample(geometry, random), sample(geometry, random));
            }
        }
    }

    @Test
    void peersIncludeThoseThatShareNoHouse() {
        Geometry geometry = Geometry.builder(9).rules(List.of(Rules.ANTIKNIGHT)).build();
        Peers peers = new Peers(geometry);

        assertThat(peers.of(40).toArray()).hasSize(28).isEqualTo(geometry.peers(40));
        assertThat(peers.keepSeeing(new CellSet(geometry).set(peers.house(1)), 0, 0b11)
                        .toArray())
                .containsExactly(9, 10, 11);
    }

    private static void compare(Geometry geometry, BitSet first, BitSet second) {
        CellSet other = copy(geometry, second);
        int[] both = first.stream().filter(second::get).toArray();
        int[] onlyFirst = first.stream().filter(cell -> !second.get(cell)).toArray();

        assertThat(copy(geometry, first).and(other).toArray()).isEqualTo(both);
        assertThat(copy(geometry, first).andNot(other).toArray()).isEqualTo(onlyFirst);
        assertThat(copy(geometry, first).or(other).count()).isEqualTo(onlyFirst.length + second.cardinality());
        assertThat(copy(geometry, first).intersects(other)).isEqualTo(both.length > 0);
        assertThat(other.containsAll(copy(geometry, first))).isEqualTo(onlyFirst.length == 0);
        assertThat(other.sameAs(copy(geometry, first))).isEqualTo(first.equals(second));
        second.stream().forEach(other::remove);
        assertThat(other.isEmpty()).isTrue();
    }

    private static BitSet sample(Geometry geometry, Random random) {
        BitSet cells = new BitSet();
        random.ints(random.nextInt(geometry.size() * 2), 0, geometry.cellCount())
                .forEach(cells::set);
        return cells;
    }

    private static CellSet copy(Geometry geometry, BitSet cells) {
        CellSet set = new CellSet(geometry);
        cells.stream().forEach(set::add);
        return set;
    }
}
