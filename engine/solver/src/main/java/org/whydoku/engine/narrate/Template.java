package org.whydoku.engine.narrate;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.text.Messages;
import org.whydoku.engine.trace.Role;
import org.whydoku.engine.trace.Step;

/** Fills the placeholders of a plugin's sentence from a step's roles, as {@code StepBuilder} describes them. */
final class Template {
    private Template() {}

    /** Returns the sentence, or nothing if a placeholder outside an optional passage names what the step does not have. */
    static Optional<String> fill(String template, Step step, Words words, Messages bundle) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', from)) {
            text.append(template, from, open);
            int passageEnd = template.startsWith("{?", open) ? template.indexOf("?}", open + 2) : -1;
            if (passageEnd >= 0) {
                fill(template.substring(open + 2, passageEnd), step, words, bundle)
                        .ifPresent(text::append);
                from = passageEnd + 2;
                continue;
            }
            int close = template.indexOf('}', open);
            String value = close < 0 ? "" : value(template.substring(open + 1, close), step, words, bundle);
            if (value.isEmpty()) {
                return Optional.empty();
            }
            text.append(value);
            from = close + 1;
        }
        return Optional.of(text.append(template, from, template.length()).toString());
    }

    private static String value(String placeholder, Step step, Words words, Messages bundle) {
        if (placeholder.equals("conclusion")) {
            return words.conclusion(
                    step.placements().toArray(), step.eliminations().toArray());
        }
        if (placeholder.equals("proof.nodes")) {
            return ProofPhrases.nodes(step, words);
        }
        if (placeholder.equals("proof.links")) {
            return ProofPhrases.links(step, words);
        }
        if (placeholder.equals("proof.sets")) {
            return ProofPhrases.sets(step, words);
        }
        if (placeholder.startsWith("proof.")) {
            return CitedRules.of(step, words).phrase(placeholder);
        }
        if (placeholder.endsWith(".parts")) {
            return parts(placeholder.substring(0, placeholder.length() - ".parts".length()), step, words);
        }
        boolean or = placeholder.endsWith("|or");
        int bar = placeholder.indexOf('|');
        if (bar >= 0 && !or) {
            String number = value(placeholder.substring(0, bar), step, words, bundle);
            return bundle.find(placeholder.substring(bar + 1) + "." + number).orElse("");
        }
        String path = or ? placeholder.substring(0, placeholder.length() - "|or".length()) : placeholder;
        int dot = path.indexOf('.');
        Role role = role(dot < 0 ? path : path.substring(0, dot), step);
        if (role == null) {
            return "";
        }
        String conjunction = or ? Words.OR : Words.AND;
        return switch (dot < 0 ? mainPart(role) : path.substring(dot + 1)) {
            case "number" ->
                role.number().isPresent() ? Integer.toString(role.number().getAsInt()) : "";
            case "houses" -> words.houses(role.houses().toArray(), conjunction);
            case "cells" -> words.cells(cells(role), conjunction);
            case "digits" -> words.digits(role.digits(), conjunction);
            case "candidates" -> words.candidates(role.candidates().toArray(), conjunction);
            case "run" ->
                role.candidates()
                        .collect(each -> Words.digit(Candidate.digit(each)))
                        .makeString("-");
            case "count" -> Integer.toString(cells(role).length);
            default -> "";
        };
    }

    /** Names each part's digits with its houses, or else with its cells. */
    private static String parts(String family, Step step, Words words) {
        StringJoiner text = new StringJoiner("; ");
        for (Role part : step.roles()) {
            if (part.family().equals(family)) {
                String where = part.houses().notEmpty()
                        ? words.houses(part.houses().toArray(), Words.AND)
                        : words.cells(cells(part), Words.AND);
                text.add(words.say("digit-in", words.digits(part.digits(), Words.AND), where));
            }
        }
        return text.toString();
    }

    private static String mainPart(Role role) {
        if (role.number().isPresent()) {
            return "number";
        }
        return role.houses().notEmpty() ? "houses" : cells(role).length > 0 ? "cells" : "digits";
    }

    /** Returns the cells that were marked, or else those of the marked candidates. */
    private static int[] cells(Role role) {
        IntArrayList cells = IntArrayList.newList(role.cells());
        for (int index = 0; role.cells().isEmpty() && index < role.candidates().size(); index++) {
            int cell = Candidate.cell(role.candidates().get(index));
            if (!cells.contains(cell)) {
                cells.add(cell);
            }
        }
        return cells.toArray();
    }

    private static @Nullable Role role(String name, Step step) {
        for (Role role : step.roles()) {
            if (role.name().equals(name)) {
                return role;
            }
        }
        if (!name.equals("targets")) {
            return null;
        }
        IntArrayList targets = IntArrayList.newList(step.placements());
        targets.addAll(step.eliminations());
        int digits = 0;
        for (int target : targets.toArray()) {
            digits |= Digits.of(Candidate.digit(target));
        }
        return new Role(name, new IntArrayList(0), targets, new IntArrayList(0), digits, OptionalInt.empty());
    }
}
