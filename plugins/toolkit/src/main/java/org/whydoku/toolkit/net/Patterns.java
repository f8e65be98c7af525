package org.whydoku.toolkit.net;

import org.whydoku.api.proof.Truth;
import org.whydoku.toolkit.Bits;
import org.whydoku.toolkit.Peers;

/** Finds the locked candidates, subsets and fish that a narrow truth takes part in, and that remove something. */
final class Patterns {
    /** Hears of each pattern. It may remove candidates. */
    interface Sink {
        /** What is left of a digit in a house lies in another house, which has these further places for it. */
        void locked(int truth, int crossing, int outside);

        /** What is left of the {@code chosen} truths of the family lies in as many of its links: those of {@code union}. */
        void subset(Incidence.Family family, int chosen, int union);
    }

    private final Scratch scratch;
    private final int[] members;
    private final Incidence incidence;
    private final Peers peers;
    private final Sink sink;

    Patterns(Scratch scratch, Sink sink) {
        this.scratch = scratch;
        this.members = scratch.members;
        this.incidence = scratch.incidence;
        this.peers = incidence.peers;
        this.sink = sink;
    }

    void findSubsets(int truth) {
        for (Incidence.Family family : incidence.families[truth]) {
            findSubsets(family, truth);
        }
    }

    void findLocks(int truth) {
        scratch.work += 4;
        if (Truth.isCell(truth)) {
            return;
        }
        int places = members[truth];
        int house = Truth.house(truth);
        int[] seats = incidence.seats[scratch.geometry.cellAt(house, Integer.numberOfTrailingZeros(places))];
        for (int seat = 0; seat < seats.length; seat += 2) {
            int other = Truth.house(seats[seat]);
            if (other != house && (places & ~peers.overlap(house, other)) == 0) {
                int crossing = seats[seat] | Truth.digit(truth);
                int outside = members[crossing] & ~peers.overlap(other, house);
                if (outside != 0) {
                    sink.locked(truth, crossing, outside);
                }
            }
        }
    }

    private void findSubsets(Incidence.Family family, int truth) {
        int own = members[truth];
        int width = scratch.inference.width;
        // A partner has two members or more, and so shares one; or two, if the truth is as wide as a subset may be.
        int sharingOne = 0;
        int sharingTwo = 0;
        for (int rest = own; rest != 0; rest &= rest - 1) {
            int crossing = members[family.links[Integer.numberOfTrailingZeros(rest)]];
            sharingTwo |= sharingOne & crossing;
            sharingOne |= crossing;
        }
        int partners = 0;
        for (int rest = (Integer.bitCount(own) < width ? sharingOne : sharingTwo) & ~family.own;
                rest != 0;
                rest &= rest - 1) {
            int mask = members[family.truths[Integer.numberOfTrailingZeros(rest)]];
            if (Integer.bitCount(mask | own) <= width && Integer.bitCount(mask) > 1) {
                partners |= Integer.lowestOneBit(rest);
            }
        }
        scratch.work += 2;
        extend(family, family.own, own, partners);
    }

    private void extend(Incidence.Family family, int chosen, int union, int partners) {
        for (int rest = partners; rest != 0; rest &= rest - 1) {
            int more = chosen | Integer.lowestOneBit(rest);
            int wider = union | members[family.truths[Integer.numberOfTrailingZeros(rest)]];
            if (Integer.bitCount(wider) == Integer.bitCount(more)) {
                if (removesAny(family, more, wider)) {
                    sink.subset(family, more, wider);
                }
            } else if (Integer.bitCount(wider) <= scratch.inference.width
                    && Integer.bitCount(wider) > Integer.bitCount(more)) {
                extend(family, more, wider, rest & (rest - 1));
            }
        }
    }

    private boolean removesAny(Incidence.Family family, int chosen, int union) {
        for (int index : Bits.indexes(union)) {
            if ((members[family.links[index]] & ~chosen) != 0) {
                return true;
            }
        }
        return false;
    }
}
