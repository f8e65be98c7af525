package org.whydoku.engine.narrate;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.engine.trace.Step;

/** Walks any proof that has a chain in it, move by move, as a tree of assumptions and cases. */
final class NetWalk {
    private final Words words;
    private final WalkScript script;
    private final WalkState state;

    private NetWalk(Position position, Words words) {
        this.words = words;
        script = new WalkScript(position, words);
        state = script.state;
    }

    static Walk of(Step step, Position position, Words words) {
        if (step.claims().stream().noneMatch(Split::isChain) && !triesInStages(step)) {
            return Walk.of(List.of());
        }
        NetWalk walk = new NetWalk(position, words);
        walk.follow(step.claims());
        // A claim that holds says what is true, and leaves unsaid what that removes.
        if (step.eliminations().notEmpty() && step.claims().stream().anyMatch(Claim::isHolds)) {
            int[] placements = step.placements().toArray();
            int[] eliminations = step.eliminations().toArray();
            walk.script.add(
                    words.say("net.conclusion", words.conclusion(placements, eliminations)),
                    new Drawing().conclude(placements, eliminations),
                    Nodes.NONE);
        }
        return walk.script.walk();
    }

    /** One search of cases that rests on what another has shown needs both to be told. */
    private static boolean triesInStages(Step step) {
        List<Proof> proofs = step.claims().stream().map(Claim::proof).toList();
        return proofs.stream().allMatch(proof -> proof.form().equals(Proof.CASES))
                && proofs.stream()
                        .anyMatch(proof ->
                                !Arrays.equals(proof.truths(), proofs.get(0).truths()));
    }

    private void follow(List<Claim> claims) {
        boolean possible = true;
        for (int index = 0; index < claims.size() && possible && !script.isFull(); ) {
            Optional<Split> split = Split.startOf(claims.subList(index, claims.size()), state);
            possible = split.isPresent() ? follow(split.get()) : follow(claims.get(index));
            index += split.map(Split::length).orElse(1);
        }
    }

    /** Returns false on a contradiction. */
    private boolean follow(Claim claim) {
        int[] live = state.live(claim.candidates());
        if (!Split.isChain(claim)) {
            if (claim.isHolds() || live.length > 0) {
                script.conclude(claim, live);
            }
        } else if (!claim.isHolds()) {
            for (int candidate : live) {
                int[] node = {candidate};
                script.suppose(
                        words.say("walk.suppose", words.oneIsTrue(node)), node, true, () -> refute(claim.proof()));
                script.caseFails(node);
            }
        } else if (live.length == 0) {
            refute(claim.proof());
        } else {
            establish(live, claim.proof());
        }
        return !claim.isHolds() || live.length > 0;
    }

    /** Returns false if every case fails. Only then are they counted, since what is left over is never supposed. */
    private boolean follow(Split split) {
        int[] left = state.live(split.closing.candidates());
        int[] tested = Nodes.where(split.options, option -> !Nodes.contains(left, option));
        script.announce(split, left.length == 0 ? Nodes.NONE : tested);
        int number = 0;
        for (Claim refutation : split.refutations) {
            for (int candidate : state.live(refutation.candidates())) {
                int[] node = {candidate};
                String key = left.length == 0 ? "net.case" : "walk.suppose";
                String text = words.say(key, words.oneIsTrue(node), ++number, split.options.length);
                script.suppose(text, node, true, () -> refute(refutation.proof()));
                script.caseFails(node);
            }
        }
        int[] standing = state.live(left);
        if (standing.length == 0) {
            script.contradiction(
                    words.say("net.cases.none"), new Drawing().cited(split.closing.proof(), Drawing.CONFLICT));
        } else {
            script.remains(standing, tested);
        }
        return standing.length > 0;
    }

    private void refute(Proof proof) {
        follow(proof.form().equals(Proof.CHAIN) ? proof.claims() : List.of(Claim.contradiction(proof)));
    }

    private void establish(int[] node, Proof proof) {
        Optional<ForwardCases> forwards = ForwardCases.of(proof, node, state);
        if (forwards.isPresent()) {
            follow(forwards.get());
        } else {
            script.suppose(words.say("walk.suppose", words.areFalse(node)), node, false, () -> refute(proof));
        }
        String key = forwards.isPresent() ? "net.cases.all" : "net.refuted";
        script.established(words.say(key, words.oneIsTrue(node)), node, new Drawing());
    }

    private void follow(ForwardCases forwards) {
        script.announce(forwards.split(), Nodes.NONE);
        int number = 0;
        for (ForwardCases.Case each : forwards.cases()) {
            int[] node = {each.start()};
            String key = each.moves().isEmpty() ? "net.case.direct" : "net.case";
            String text = words.say(
                    key, words.oneIsTrue(node), ++number, forwards.cases().size());
            script.suppose(text, node, true, () -> follow(each.moves()));
        }
    }
}
