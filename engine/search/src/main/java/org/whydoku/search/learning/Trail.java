package org.whydoku.search.learning;

import java.util.Arrays;

/** The facts that hold, in order, each with its level and its reason. A level starts at each decision. */
final class Trail {
    /** The kind of reason of a decision, and of a fact that holds in every solution. */
    static final int NO_REASON = 0;
    /** The kind of reason that names a placed choice, which removes the choices in conflict with it. */
    static final int PLACEMENT = 1;
    /** The kind of reason that names a truth with one choice left. */
    static final int TRUTH = 2;
    /** The kind of reason that names a nogood of which all other facts hold. */
    static final int NOGOOD = 3;
    /** The kind of reason that names a rule, none of whose fillings has the choice. */
    static final int RULE = 4;
    /** The kind of reason that names one fact, from which this one follows. */
    static final int FACT = 5;
    /** The kind of reason that names a house or a cage, whose {@link LockedDigits places for the digit} decide the choice. */
    static final int LOCKED = 6;

    final boolean[] holds;
    final int[] facts;
    final int[] levels;
    final int[] reasons;
    /** For each choice, the index of its fact. */
    final int[] places;

    int length;
    int level;

    private final int[] levelStarts;

    Trail(int choiceCount) {
        holds = new boolean[2 * choiceCount];
        facts = new int[choiceCount];
        levels = new int[choiceCount];
        reasons = new int[choiceCount];
        places = new int[choiceCount];
        levelStarts = new int[choiceCount + 1];
    }

    static int placed(int choice) {
        return choice << 1;
    }

    static int removed(int choice) {
        return (choice << 1) | 1;
    }

    static int choice(int fact) {
        return fact >> 1;
    }

    static boolean isRemoval(int fact) {
        return (fact & 1) != 0;
    }

    static int opposite(int fact) {
        return fact ^ 1;
    }

    static int reason(int kind, int subject) {
        return (subject << 3) | kind;
    }

    static int kind(int reason) {
        return reason & 7;
    }

    static int subject(int reason) {
        return reason >> 3;
    }

    void clear() {
        Arrays.fill(holds, false);
        length = 0;
        level = 0;
    }

    boolean isOpen(int choice) {
        return !(holds[placed(choice)] || holds[removed(choice)]);
    }

    void add(int fact, int reason) {
        holds[fact] = true;
        levels[choice(fact)] = level;
        reasons[choice(fact)] = reason;
        places[choice(fact)] = length;
        facts[length++] = fact;
    }

    void decide(int fact) {
        levelStarts[++level] = length;
        add(fact, NO_REASON);
    }

    /** Returns the index in {@link #facts} of the decision that starts a level above 0. */
    int startOf(int someLevel) {
        return levelStarts[someLevel];
    }
}
