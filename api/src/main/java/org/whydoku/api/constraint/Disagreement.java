package org.whydoku.api.constraint;

/** Accepts the fillings that just one of two diagrams has. The halves of its state are their nodes. */
final class Disagreement implements Automaton {
    private final Automaton first;
    private final Automaton second;

    /** Takes each diagram {@link Table#asAutomaton as an automaton}. */
    Disagreement(Automaton first, Automaton second) {
        this.first = first;
        this.second = second;
    }

    @Override
    public long next(long state, int index, int digit) {
        long one = first.next(state >> Integer.SIZE, index, digit);
        int secondNode = (int) state;
        long other = second.next(secondNode, index, digit);
        return one == Table.OFF && other == Table.OFF
                ? REJECT
                : (one << Integer.SIZE) | Integer.toUnsignedLong((int) other);
    }

    @Override
    public boolean accepts(long state) {
        return state >> Integer.SIZE == Table.OFF || (int) state == Table.OFF;
    }
}
