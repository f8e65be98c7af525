package org.whydoku.engine.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;

/** Reads the nodes and links of Eureka notation. */
final class ChainReader {
    private static final Pattern STRONG = Pattern.compile("=(?!=?>)");
    private static final Pattern WEAK = Pattern.compile("-(?!>)");
    private static final Pattern LOOP = Pattern.compile("[-;,]? *\\(?loop\\b\\)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern ONE_DIGIT = Pattern.compile("\\(? *[0-9A-P] *\\)? *:");
    private static final Pattern MORE_CELLS = Pattern.compile("[,|] *(?=[rb][0-9])", Pattern.CASE_INSENSITIVE);
    private static final Pattern NO_LINKS = Pattern.compile("[^-=]*+(?:$|==?>)|[^-=⇒]*+⇒");

    /** What stands on one side of a link in parentheses. */
    private record Side(IntList digits, boolean either) {}

    private final ClaimText text;
    private List<Reasoning.Node> nodes = new ArrayList<>();
    private List<Reasoning.Link> links = new ArrayList<>();
    private int linksRead;
    private int latestDigit;

    ChainReader(ClaimText text) {
        this.text = text;
    }

    /** Reads cells and perhaps their digits, if no link follows them. */
    Optional<Reasoning.Marked> markedCells() {
        if (!text.comesNext(NO_LINKS)) {
            return Optional.empty();
        }
        IntArrayList cells = new IntArrayList();
        int digits = 0;
        do {
            boolean enclosed = text.take('(');
            if (enclosed || text.hasDigitNext()) {
                for (int digit : side().digits().toArray()) {
                    digits |= Digits.of(digit);
                }
                close(enclosed);
                text.take(':');
            }
            cells.addAll(cells());
        } while (text.hasCellsNext()
                || text.comesNext(Pattern.compile("\\("))
                || text.take(Pattern.compile(", *(?=[(0-9])")));
        return Optional.of(new Reasoning.Marked(cells.distinct().sortThis(), digits));
    }

    Reasoning.Chain chain() {
        nodes = new ArrayList<>();
        links = new ArrayList<>();
        latestDigit = 0;
        if (text.comesNext(ONE_DIGIT)) {
            boolean enclosed = text.take('(');
            latestDigit = text.digits().getFirst();
            close(enclosed);
            text.take(':');
        }
        term();
        while (!text.comesNext(LOOP) && (text.comesNext(STRONG) || text.comesNext(WEAK))) {
            links.add(new Reasoning.Link(++linksRead, link(), new IntArrayList()));
            term();
        }
        if (links.stream().noneMatch(Reasoning.Link::strong)) {
            throw text.unreadable("no-strong-link");
        }
        if (text.take(LOOP) && !nodes.get(0).equals(nodes.get(nodes.size() - 1))) {
            links.add(
                    new Reasoning.Link(++linksRead, !links.get(links.size() - 1).strong(), new IntArrayList()));
            nodes.add(nodes.get(0));
        }
        return new Reasoning.Chain(nodes, links);
    }

    /** Reads digits, perhaps with links between them, and their cells. */
    private void term() {
        List<Side> sides = new ArrayList<>();
        List<Boolean> strengths = new ArrayList<>();
        boolean enclosed = text.take('(');
        if (enclosed || text.hasDigitNext()) {
            sides.add(side());
            while (enclosed && (text.comesNext(STRONG) || text.comesNext(WEAK))) {
                strengths.add(link());
                sides.add(side());
            }
            close(enclosed);
        } else if (latestDigit == 0 || !text.hasCellsNext()) {
            throw text.unreadable("node");
        } else {
            sides.add(new Side(IntArrayList.newListWith(latestDigit), false));
        }
        latestDigit = sides.get(sides.size() - 1).digits().getLast();
        IntList cells = cells();
        for (boolean strong : strengths) {
            links.add(new Reasoning.Link(++linksRead, strong, cells));
        }
        for (Side side : sides) {
            nodes.add(node(side, cells));
        }
        while (sides.size() == 1 && text.take('|')) {
            widenLastNode();
        }
    }

    /** Reads the rest of a node of several digits, as in {@code (1)r1c1|(2)r2c2}. */
    private void widenLastNode() {
        boolean enclosed = text.take('(');
        Side side = new Side(side().digits(), true);
        close(enclosed);
        IntArrayList all = IntArrayList.newList(node(side, cells()).parts().get(0));
        nodes.remove(nodes.size() - 1).parts().forEach(all::addAll);
        nodes.add(new Reasoning.Node(List.of(all)));
    }

    private boolean link() {
        return text.take(STRONG) || !text.take(WEAK);
    }

    private Side side() {
        IntArrayList digits = IntArrayList.newList(text.digits());
        boolean either = false;
        while (true) {
            boolean or = text.take('|');
            if (!or && !text.take(',') && !text.take('&')) {
                return new Side(digits.distinct(), either);
            }
            either |= or;
            digits.addAll(text.digits());
        }
    }

    private void close(boolean enclosed) {
        if (enclosed && !text.take(')')) {
            throw text.unreadable("parenthesis");
        }
    }

    private IntList cells() {
        IntArrayList cells = new IntArrayList();
        do {
            cells.addAll(text.cells());
        } while (text.take(MORE_CELLS));
        return cells.distinct().sortThis();
    }

    /** Several digits all stand in the cells, unless there is only one cell for them or they are parted by bars. */
    private static Reasoning.Node node(Side side, IntList cells) {
        List<IntList> parts = new ArrayList<>();
        IntArrayList all = new IntArrayList();
        for (int digit : side.digits().toArray()) {
            IntArrayList part = new IntArrayList();
            cells.each(cell -> part.add(Candidate.of(cell, digit)));
            parts.add(part);
            all.addAll(part);
        }
        return new Reasoning.Node(side.either() || cells.size() == 1 ? List.of(all) : parts);
    }
}
