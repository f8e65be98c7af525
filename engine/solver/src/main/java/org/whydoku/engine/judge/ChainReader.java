package org.whydoku.engine.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.engine.trace.Premises;

/** Reads the nodes and links of Eureka notation. */
final class ChainReader {
    private static final Pattern STRONG = Pattern.compile("=(?!=?>)");
    private static final Pattern WEAK = Pattern.compile("-(?!>)");
    private static final Pattern LOOP = Pattern.compile("[-;,]? *\\(?loop\\b\\)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern ONE_DIGIT = Pattern.compile("\\(? *[0-9A-P] *\\)? *:");
    private static final Pattern MORE_CELLS = Pattern.compile("[,|] *(?=[rb][0-9])", Pattern.CASE_INSENSITIVE);
    private static final Pattern FISH = Pattern.compile("(?:[rcb][0-9,]++)++ *\\\\", Pattern.CASE_INSENSITIVE);
    private static final Pattern DEADLY = Pattern.compile("A?UR|DP", Pattern.CASE_INSENSITIVE);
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
            boolean strong = link();
            links.add(new Reasoning.Link(++linksRead, strong, new IntArrayList(), strong ? basis() : null));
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
        if (sides.size() == 1 && sides.get(0).digits().size() == 1 && text.comesNext(FISH)) {
            nodes.add(fishNode(fish(latestDigit)));
            return;
        }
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

    /** Reads the rest of a link such as {@code =[UR r45c28]=} or {@code =[(6)r49\c6]=}, if it is one. */
    private Reasoning.@Nullable Basis basis() {
        if (!text.take('[')) {
            return null;
        }
        boolean deadly = text.take(DEADLY);
        int digit = latestDigit;
        boolean enclosed = text.take('(');
        if (enclosed || text.hasDigitNext()) {
            digit = side().digits().getFirst();
            close(enclosed);
        }
        if (!deadly && !text.comesNext(FISH)) {
            throw text.unreadable("basis");
        }
        Reasoning.Basis basis = deadly ? new Reasoning.Deadly(cells()) : new Reasoning.Cited(fish(digit));
        if (!text.take(']') || !text.take(STRONG)) {
            throw text.unreadable("basis");
        }
        return basis;
    }

    private Proof fish(int digit) {
        IntList base = text.houses().distinct();
        text.take('\\');
        return Proof.cover(placesOf(digit, base), placesOf(digit, text.houses()));
    }

    private static int[] placesOf(int digit, IntList houses) {
        return Arrays.stream(houses.toArray())
                .map(house -> Truth.ofHouse(house, digit))
                .toArray();
    }

    private Reasoning.Node fishNode(Proof fish) {
        IntList inBase = membersOf(fish.truths());
        return new Reasoning.Node(
                Arrays.stream(fish.links())
                        .<IntList>mapToObj(cover -> membersOf(cover).select(inBase::contains))
                        .toList(),
                Candidates.of(fish.truths()));
    }

    private IntList membersOf(int... truths) {
        Geometry geometry = text.geometry();
        return Candidates.of(Arrays.stream(truths)
                .flatMap(truth ->
                        IntStream.range(0, geometry.size()).map(index -> Premises.member(geometry, truth, index)))
                .toArray());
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
