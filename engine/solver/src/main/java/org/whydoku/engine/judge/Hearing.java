package org.whydoku.engine.judge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.solve.SolutionSearch;
import org.whydoku.engine.trace.Answer;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.OwnStep;
import org.whydoku.engine.trace.Role;
import org.whydoku.engine.trace.Solutions;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** One judgement: follows the argument, holds the stated conclusions against it, and words the ruling. */
final class Hearing {
    private final Position position;
    private final Reasoning reasoning;
    private final Namer namer;
    private final Narrator narrator;
    private final Phrases phrases;
    private final Cancellation cancellation;
    private final TrailBoard board;
    private final Candidates candidates;
    private final Counter counter;
    private final SolutionSearch search;
    private final List<String> sentences = new ArrayList<>();
    private Ruling.Form form = Ruling.Form.FACT;

    Hearing(
            Position position,
            Reasoning reasoning,
            Namer namer,
            Narrator narrator,
            Phrases phrases,
            Cancellation cancellation) {
        this.position = position;
        this.reasoning = reasoning;
        this.namer = namer;
        this.narrator = narrator;
        this.phrases = phrases;
        this.cancellation = cancellation;
        board = namer.survey.board();
        candidates = new Candidates(board);
        counter = new Counter(cancellation);
        search = new SolutionSearch(position, counter);
    }

    Ruling rule() {
        Solutions solutions = search.solutions();
        try {
            if (board.isContradictory()) {
                throw new Flaw(
                        0,
                        phrases.say(
                                "contradictory",
                                phrases.impossible(board.contradiction().orElseThrow())),
                        Candidates.of());
            }
            if (solutions != null && solutions.count() == 0) {
                sentences.add(phrases.say(solutions.mistake() ? "mistake" : "unsolvable"));
            }
            return reasoning.argument() instanceof Reasoning.Bare ? ruleOnFacts() : ruleOnArgument();
        } catch (Flaw flaw) {
            sentences.add(String.valueOf(flaw.getMessage()));
            return refuse(flaw.link, reasoning.stated(), null, flaw.culprits);
        }
    }

    private Ruling ruleOnFacts() {
        List<Fact> open = reasoning.stated().stream()
                .filter(fact -> !Facts.isSo(fact, board))
                .toList();
        if (open.isEmpty()) {
            sentences.add(phrases.say("fact.already", phrases.facts(reasoning.stated())));
            return ruling(true, 0, Answer.Kind.TRUE, null, Candidates.of());
        }
        Answer.Kind truth = tellTruth(open, "fact.");
        open.stream()
                .map(Fact::opposite)
                .filter(fact -> Facts.isSo(fact, board))
                .findFirst()
                .ifPresent(shown -> sentences.add(narrator.grounds(Trace.partial(position, List.of()), shown)));
        if (truth != Answer.Kind.TRUE) {
            return ruling(false, 0, truth, null, Candidates.of());
        }
        Optional<Step> direct = namer.find(
                        Level.HARD, step -> Facts.beyond(open, step, board).isEmpty())
                .map(OwnStep::sameAs);
        direct.ifPresent(this::tellReason);
        Step step = direct.or(() -> byPath(open)).orElse(null);
        return step == null ? ruling(true, 0, truth, null, Candidates.of()) : accept(step);
    }

    /** Joins the proofs of the steps that lead to the facts into one, which concludes only those. */
    private Optional<Step> byPath(List<Fact> facts) {
        List<Step> path =
                facts.stream().flatMap(fact -> namer.pathTo(fact).stream()).toList();
        if (path.size() == 1 && path.get(0).isDeduction()) {
            Step only = OwnStep.sameAs(path.get(0));
            tellReason(only);
            return Optional.of(only);
        }
        Step joined = OwnStep.of(
                Candidates.of(facts.stream()
                        .filter(Fact::placed)
                        .mapToInt(Fact::candidate)
                        .toArray()),
                Candidates.of(facts.stream()
                        .filter(fact -> !fact.placed())
                        .mapToInt(Fact::candidate)
                        .toArray()),
                path.stream().flatMap(step -> step.claims().stream()).toList(),
                List.of());
        if (!path.stream().allMatch(Step::isDeduction) || !namer.survey.accepts(joined)) {
            sentences.add(phrases.say("fact.by-search"));
            return Optional.empty();
        }
        Step hardest = Collections.max(
                path, Comparator.comparingInt(step -> step.source().weight()));
        sentences.add(phrases.say(
                "fact.by-path", path.size(), narrator.step(hardest, position, 1).name()));
        return Optional.of(joined);
    }

    private Ruling ruleOnArgument() throws Flaw {
        Optional<Step> step = follow(reasoning.argument()).map(this::withStatedSingles);
        if (step.isPresent() && !namer.survey.accepts(step.get())) {
            throw new Flaw(0, phrases.say("too-large"), Candidates.of());
        }
        List<Fact> unproved = step.map(proved -> Facts.beyond(reasoning.stated(), proved, board))
                .orElseGet(() -> reasoning.stated().stream()
                        .filter(fact -> !Facts.isSo(fact, board))
                        .toList());
        if (step.isEmpty()) {
            sentences.add(phrases.say("follows.nothing"));
        } else {
            namer.technique(step.get())
                    .ifPresent(technique -> sentences.add(phrases.say("named", narrator.name(technique))));
            sentences.add(phrases.say("follows", phrases.conclusion(step.get())));
            if (step.get().assumesUniqueness()) {
                sentences.add(phrases.say("assumes-uniqueness"));
            }
        }
        if (!unproved.isEmpty()) {
            sentences.add(phrases.say("follows.not", phrases.facts(unproved)));
            IntList culprits =
                    Candidates.of(unproved.stream().mapToInt(Fact::candidate).toArray());
            return refuse(0, unproved, step.orElse(null), culprits);
        }
        return step.map(this::accept).orElseGet(() -> ruling(true, 0, null, null, Candidates.of()));
    }

    private Optional<Step> follow(Reasoning.Argument argument) throws Flaw {
        Proved proved = new Proved(candidates);
        if (argument instanceof Reasoning.Chains chains) {
            form = Ruling.Form.CHAIN;
            PatternLinks patterns = new PatternLinks(position, candidates, search::puzzleHasOneSolution);
            ChainCheck check = new ChainCheck(position, candidates, patterns, phrases, proved);
            for (Reasoning.Chain chain : chains.chains()) {
                check.follow(chain);
            }
            check.ends()
                    .forEach(
                            ends -> sentences.add(phrases.say("chain.holds", phrases.words.oneIsTrue(ends.toArray()))));
            return proved.step(List.of()).map(step -> namer.nameChain(step, check.shape()));
        }
        if (argument instanceof Reasoning.Net net) {
            form = Ruling.Form.NET;
            NetCheck check = new NetCheck(position, phrases);
            check.follow(net, proved);
            sentences.add(phrases.say("net.holds"));
            sentences.addAll(check.remarks());
            return proved.step(List.of()).map(step -> namer.named(step, "forcing-net"));
        }
        form = Ruling.Form.CELLS;
        return Optional.of(followMarked((Reasoning.Marked) argument, proved));
    }

    private Step followMarked(Reasoning.Marked marked, Proved proved) throws Flaw {
        Predicate<Step> isMarked = step -> Footprint.isMarkedBy(step, marked, candidates);
        Optional<Step> known = namer.find(
                Level.EXTREME,
                isMarked.and(
                        step -> Facts.beyond(reasoning.stated(), step, board).isEmpty()));
        if (known.isEmpty()) {
            MarkedCheck.follow(marked, namer.survey, proved, cancellation);
            Role cells = new Role(
                    "marked",
                    marked.cells(),
                    candidates.inCells(marked.cells()),
                    Candidates.of(),
                    0,
                    OptionalInt.empty());
            Optional<Step> tried = proved.step(List.of(cells));
            known = reasoning.stated().isEmpty()
                            || (tried.isPresent()
                                    && Facts.beyond(reasoning.stated(), tried.get(), board)
                                            .isEmpty())
                    ? known
                    : namer.find(Level.EXTREME, isMarked);
            if (known.isEmpty()) {
                Step step = tried.orElseThrow(() -> new Flaw(0, whyNoPattern(marked), Candidates.of()));
                sentences.add(phrases.say("cells.tried"));
                return step;
            }
        }
        sentences.add(phrases.say("cells.holds"));
        return OwnStep.sameAs(known.get());
    }

    private String whyNoPattern(Reasoning.Marked marked) {
        IntList filled = marked.cells().select(cell -> position.value(cell) != 0);
        if (marked.cells().size() > MarkedCheck.MOST_CELLS) {
            return phrases.say("cells.many", MarkedCheck.MOST_CELLS);
        }
        return phrases.say("cells.nothing")
                + (filled.isEmpty() ? "" : " " + phrases.say("cells.filled", phrases.cells(filled)));
    }

    /** People often conclude with the digit that their eliminations leave as a single. */
    private Step withStatedSingles(Step step) {
        IntArrayList placements = IntArrayList.newList(step.placements());
        List<Claim> claims = new ArrayList<>(step.claims());
        board.choose();
        board.apply(step.placements(), step.eliminations());
        for (Fact fact : reasoning.stated()) {
            OptionalInt truth = candidates.lastOf(fact.candidate());
            if (fact.placed() && truth.isPresent()) {
                claims.add(Claim.forced(fact.candidate(), truth.getAsInt()));
                placements.add(fact.candidate());
                board.set(fact.cell(), fact.digit());
            }
        }
        board.undo();
        if (claims.size() == step.claims().size()) {
            return step;
        }
        return namer.named(
                OwnStep.of(placements.sortThis(), step.eliminations(), claims, step.roles()), OwnStep.technique(step));
    }

    private void tellReason(Step own) {
        namer.technique(own)
                .ifPresent(technique -> sentences.add(phrases.say(
                        "fact.reason",
                        narrator.name(technique),
                        narrator.step(own, position, 1).explanation())));
    }

    private Ruling accept(Step step) {
        if (reasoning.finishes()) {
            board.choose();
            board.apply(step.placements(), step.eliminations());
            board.setSingletons();
            boolean finished = board.isSolved();
            board.undo();
            sentences.add(phrases.say(finished ? "finishes" : "finishes.not"));
        }
        return ruling(true, 0, reasoning.stated().isEmpty() ? null : Answer.Kind.TRUE, step, Candidates.of());
    }

    private Ruling refuse(int link, List<Fact> unproved, @Nullable Step step, IntList culprits) {
        return ruling(false, link, unproved.isEmpty() ? null : tellTruth(unproved, "stated."), step, culprits);
    }

    /** Says what search makes of the facts: of the false ones if there are any, else of the undecided, else of all. */
    private Answer.@Nullable Kind tellTruth(List<Fact> facts, String key) {
        Map<Optional<Answer.Kind>, List<Fact>> byTruth =
                facts.stream().collect(Collectors.groupingBy(fact -> Facts.bySearch(fact, position, counter)));
        List<Fact> wrong = byTruth.get(Optional.of(Answer.Kind.FALSE));
        if (wrong != null) {
            sentences.add(phrases.say(
                    key + "false",
                    phrases.facts(wrong.stream().map(Fact::opposite).toList())));
            return Answer.Kind.FALSE;
        }
        List<Fact> open = byTruth.get(Optional.of(Answer.Kind.OPEN));
        if (open != null) {
            sentences.add(phrases.say("open", phrases.facts(open)));
            return Answer.Kind.OPEN;
        }
        boolean undecided = byTruth.containsKey(Optional.<Answer.Kind>empty());
        sentences.add(phrases.say(undecided ? "undecided" : key + "true", phrases.facts(facts)));
        return undecided ? null : Answer.Kind.TRUE;
    }

    private Ruling ruling(
            boolean valid, int link, Answer.@Nullable Kind stated, @Nullable Step step, IntList culprits) {
        return new Ruling(form, valid, link, String.join(" ", sentences), stated, step, culprits);
    }
}
