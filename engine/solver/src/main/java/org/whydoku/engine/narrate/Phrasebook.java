package org.whydoku.engine.narrate;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.text.Messages;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.engine.trace.OwnStep;
import org.whydoku.engine.trace.Role;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Wording;

/**
 * Finds the words for a step: in its plugin's bundle if the plugin is loaded, else as the step was saved, else derived
 * from the proof.
 */
final class Phrasebook {
    private final Techniques techniques;
    private final Locale locale;
    private final Map<String, Messages> bundles = new ConcurrentHashMap<>();

    Phrasebook(Techniques techniques, Locale locale) {
        this.techniques = techniques;
        this.locale = locale;
    }

    String name(LoadedTechnique technique) {
        return bundle(technique).find(technique.id() + ".name").orElse(technique.id());
    }

    String about(LoadedTechnique technique) {
        return bundle(technique).find(technique.id() + ".about").orElse("");
    }

    Wording wording(Step step, Position before, Words words) {
        Wording usual = usualWording(step, before, words.at(before));
        return PaperSingle.is(step)
                ? new Wording(
                        usual.name(), usual.about(), new PaperSingle(step, before, words).sentence(), usual.legend())
                : usual;
    }

    private Wording usualWording(Step step, Position before, Words words) {
        String id = step.source().id();
        if (!step.isDeduction()) {
            return new Wording(words.say(id + ".name"), words.say(id + ".about"), event(step, before, words), Map.of());
        }
        Optional<Wording> written = OwnStep.is(step) ? ofOwn(step, words) : fromBundle(step, words);
        if (written.isPresent()) {
            return written.get();
        }
        if (step.saved() != null && !step.saved().explanation().isEmpty()) {
            return step.saved();
        }
        Optional<LoadedTechnique> technique = techniques.find(id);
        String explanation = withPremise(derived(step, words), step, words);
        return new Wording(
                technique.map(this::name).orElse(id), technique.map(this::about).orElse(""), explanation, Map.of());
    }

    /** Returns the plugin's own words, if it is loaded and its bundle has a sentence that the step can fill. */
    Optional<Wording> fromBundle(Step step, Words words) {
        LoadedTechnique technique = techniques.find(step.source().id()).orElse(null);
        if (technique == null
                || !technique.source().plugin().equals(step.source().plugin())) {
            return Optional.empty();
        }
        Messages bundle = bundle(technique, words.locale());
        String id = technique.id();
        String variant = step.variant().isEmpty() ? "" : "." + step.variant();
        Optional<String> sentence =
                template(bundle, step).flatMap(template -> Template.fill(template, step, words, bundle));
        if (sentence.isEmpty()) {
            return Optional.empty();
        }
        Map<String, String> legend = new LinkedHashMap<>();
        for (Role role : step.roles()) {
            bundle.find(id + ".role." + role.family())
                    .or(() -> bundle.find("role." + role.family()))
                    .ifPresent(label -> legend.put(role.family(), label));
        }
        String name = bundle.find(id + ".name" + variant)
                .map(template -> Template.fill(template, step, words, bundle).orElse(template))
                .or(() -> bundle.find(id + ".name"))
                .orElse(id);
        String about = bundle.find(id + ".about").orElse("");
        return Optional.of(new Wording(name, about, withPremise(sentence.get(), step, words), legend));
    }

    /** Returns whether the step's plugin has a sentence for it in English alone. */
    boolean isUntranslated(Step step) {
        Optional<LoadedTechnique> technique = locale.equals(Locale.ENGLISH)
                ? Optional.empty()
                : techniques.find(step.source().id());
        Optional<String> english = technique.flatMap(loaded -> template(bundle(loaded, Locale.ENGLISH), step));
        return english.isPresent() && english.equals(technique.flatMap(loaded -> template(bundle(loaded), step)));
    }

    private static Optional<String> template(Messages bundle, Step step) {
        String variant = step.variant().isEmpty() ? "" : "." + step.variant();
        return bundle.find(step.source().id() + ".step" + variant)
                .or(() -> bundle.find(step.source().id() + ".step"))
                .or(() -> bundle.find("step" + variant));
    }

    /** The user's step is told as its technique tells it, if it is that technique's very step, and else by its proof. */
    private Optional<Wording> ofOwn(Step step, Words words) {
        Optional<LoadedTechnique> technique = techniques.find(OwnStep.technique(step));
        if (technique.isEmpty()
                && step.saved() != null
                && !step.saved().explanation().isEmpty()) {
            return Optional.empty();
        }
        Optional<Wording> told = technique
                .flatMap(loaded -> OwnStep.asFoundBy(step, loaded.source()))
                .flatMap(found -> fromBundle(found, words));
        Optional<String> name = told.map(Wording::name).or(() -> technique.map(this::name));
        return Optional.of(new Wording(
                name.map(known -> words.say("own-step.name.known", known)).orElse(words.say("own-step.name")),
                words.say("own-step.about"),
                told.map(Wording::explanation).orElseGet(() -> withPremise(derived(step, words), step, words)),
                told.map(Wording::legend).orElse(Map.of("marked", words.say("own-step.marked")))));
    }

    private Messages bundle(LoadedTechnique technique) {
        return bundle(technique, locale);
    }

    private Messages bundle(LoadedTechnique technique, Locale language) {
        Class<?> owner = technique.type();
        String key = technique.source().plugin() + " " + owner.getPackageName() + " " + language.getLanguage();
        return bundles.computeIfAbsent(key, unused -> Messages.near(owner, language));
    }

    /** No plugin can leave out that its step assumes one solution, or how it comes by a total. */
    private static String withPremise(String sentence, Step step, Words words) {
        if (words.geometry().hasConstraints()) {
            return CitedRules.of(step, words).arithmetic() + sentence;
        }
        return step.assumesUniqueness() ? sentence + " " + words.say("assumes-uniqueness") : sentence;
    }

    private static String derived(Step step, Words words) {
        String conclusion = words.conclusion(
                step.placements().toArray(), step.eliminations().toArray());
        Proof proof = step.claims().size() == 1 ? step.claims().get(0).proof() : null;
        if (proof == null || proof.form().equals(Proof.CHAIN)) {
            return words.say("derived.chain", conclusion);
        }
        return switch (Reason.of(proof)) {
            case SWAP -> words.say("derived.swap", words.cells(proof.cells(), Words.AND), conclusion);
            case SETS -> words.say("derived.sets", words.truths(proof.truths()), conclusion);
            case RULE -> words.say("derived.rule", CitedRules.of(step, words).names(), conclusion);
            case CELL, HOUSE -> Reason.say(words, "walk." + Reason.of(proof).key + ".plain", proof, "", conclusion);
        };
    }

    private static String event(Step step, Position before, Words words) {
        int[] placements = step.placements().toArray();
        int[] eliminations = step.eliminations().toArray();
        if (step.is(Source.GUESS)) {
            int cell = Candidate.cell(placements[0]);
            String digit = Words.digit(Candidate.digit(placements[0]));
            return words.say(
                    "guess.step", digit, words.geometry().cellName(cell), Digits.count(before.candidates(cell)));
        }
        if (step.is(Source.BACKTRACK)) {
            return words.say("backtrack.step", words.oneIsTrue(eliminations), words.cannotBe(eliminations));
        }
        if (step.is(Source.MOVE)) {
            return words.say("move.step", words.conclusion(placements, eliminations));
        }
        Proof proof = step.claims().get(step.claims().size() - 1).proof();
        int[] truths = proof.truths();
        return switch (Reason.of(proof)) {
            case CELL -> words.say("contradiction.cell", words.truths(truths));
            case HOUSE ->
                words.say(
                        "contradiction.house",
                        Words.digit(Truth.digit(truths[0])),
                        words.house(Truth.house(truths[0])));
            case RULE -> Reason.say(words, "contradiction.rule", proof, "", "");
            case SETS, SWAP ->
                truths.length == 0
                        ? words.say("walk.dead.plain")
                        : words.say("contradiction.other", words.truths(truths));
        };
    }
}
