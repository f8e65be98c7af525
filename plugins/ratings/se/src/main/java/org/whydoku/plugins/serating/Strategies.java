package org.whydoku.plugins.serating;

import org.pf4j.Extension;

/** The strategies of the profile {@code se}. An extension is a class, so each stage needs one. */
public final class Strategies {
    private Strategies() {}

    @Extension
    public static final class FullHouse extends StageStrategy {
        public FullHouse() {
            super(Stage.FULL_HOUSE);
        }
    }

    @Extension
    public static final class HiddenSingle extends StageStrategy {
        public HiddenSingle() {
            super(Stage.HIDDEN_SINGLE);
        }
    }

    @Extension
    public static final class DirectPointing extends StageStrategy {
        public DirectPointing() {
            super(Stage.DIRECT_POINTING);
        }
    }

    @Extension
    public static final class DirectClaiming extends StageStrategy {
        public DirectClaiming() {
            super(Stage.DIRECT_CLAIMING);
        }
    }

    @Extension
    public static final class DirectHiddenPair extends StageStrategy {
        public DirectHiddenPair() {
            super(Stage.DIRECT_HIDDEN_PAIR);
        }
    }

    @Extension
    public static final class NakedSingle extends StageStrategy {
        public NakedSingle() {
            super(Stage.NAKED_SINGLE);
        }
    }

    @Extension
    public static final class DirectHiddenTriple extends StageStrategy {
        public DirectHiddenTriple() {
            super(Stage.DIRECT_HIDDEN_TRIPLE);
        }
    }

    @Extension
    public static final class Pointing extends StageStrategy {
        public Pointing() {
            super(Stage.POINTING);
        }
    }

    @Extension
    public static final class Claiming extends StageStrategy {
        public Claiming() {
            super(Stage.CLAIMING);
        }
    }

    @Extension
    public static final class NakedPair extends StageStrategy {
        public NakedPair() {
            super(Stage.NAKED_PAIR);
        }
    }

    @Extension
    public static final class XWing extends StageStrategy {
        public XWing() {
            super(Stage.X_WING);
        }
    }

    @Extension
    public static final class HiddenPair extends StageStrategy {
        public HiddenPair() {
            super(Stage.HIDDEN_PAIR);
        }
    }

    @Extension
    public static final class NakedTriple extends StageStrategy {
        public NakedTriple() {
            super(Stage.NAKED_TRIPLE);
        }
    }

    @Extension
    public static final class Swordfish extends StageStrategy {
        public Swordfish() {
            super(Stage.SWORDFISH);
        }
    }

    @Extension
    public static final class HiddenTriple extends StageStrategy {
        public HiddenTriple() {
            super(Stage.HIDDEN_TRIPLE);
        }
    }

    @Extension
    public static final class XyWing extends StageStrategy {
        public XyWing() {
            super(Stage.XY_WING);
        }
    }

    @Extension
    public static final class XyzWing extends StageStrategy {
        public XyzWing() {
            super(Stage.XYZ_WING);
        }
    }

    @Extension
    public static final class UniqueLoop extends StageStrategy {
        public UniqueLoop() {
            super(Stage.UNIQUE_LOOP);
        }
    }

    @Extension
    public static final class NakedQuad extends StageStrategy {
        public NakedQuad() {
            super(Stage.NAKED_QUAD);
        }
    }

    @Extension
    public static final class Jellyfish extends StageStrategy {
        public Jellyfish() {
            super(Stage.JELLYFISH);
        }
    }

    @Extension
    public static final class HiddenQuad extends StageStrategy {
        public HiddenQuad() {
            super(Stage.HIDDEN_QUAD);
        }
    }

    @Extension
    public static final class Bug extends StageStrategy {
        public Bug() {
            super(Stage.BUG);
        }
    }

    @Extension
    public static final class AlignedPair extends StageStrategy {
        public AlignedPair() {
            super(Stage.ALIGNED_PAIR);
        }
    }

    @Extension
    public static final class Chain extends StageStrategy {
        public Chain() {
            super(Stage.CHAIN);
        }
    }

    @Extension
    public static final class AlignedTriple extends StageStrategy {
        public AlignedTriple() {
            super(Stage.ALIGNED_TRIPLE);
        }
    }

    @Extension
    public static final class Nishio extends StageStrategy {
        public Nishio() {
            super(Stage.NISHIO);
        }
    }

    @Extension
    public static final class MultipleChains extends StageStrategy {
        public MultipleChains() {
            super(Stage.MULTIPLE_CHAINS);
        }
    }

    @Extension
    public static final class Dynamic extends StageStrategy {
        public Dynamic() {
            super(Stage.DYNAMIC);
        }
    }

    @Extension
    public static final class Dynamic1 extends StageStrategy {
        public Dynamic1() {
            super(Stage.DYNAMIC_1);
        }
    }

    @Extension
    public static final class Dynamic2 extends StageStrategy {
        public Dynamic2() {
            super(Stage.DYNAMIC_2);
        }
    }

    @Extension
    public static final class Dynamic3 extends StageStrategy {
        public Dynamic3() {
            super(Stage.DYNAMIC_3);
        }
    }

    @Extension
    public static final class Dynamic4 extends StageStrategy {
        public Dynamic4() {
            super(Stage.DYNAMIC_4);
        }
    }
}
