package org.whydoku.plugins.formats.documents;

import java.util.LinkedHashMap;
import java.util.Map;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.Geometry;
import org.whydoku.plugins.formats.common.Mentions;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.common.Unsupported;

/**
 * The keys beside and above a grid in a tree that name rules, which its puzzle would silently lack.
 *
 * @param clues the nearest key of drawn rules, or ""
 * @param others the values of those that may be a rule
 */
record RuleKeys(String clues, Map<String, String> others) {
    static final RuleKeys NONE = new RuleKeys("", Map.of());
    private static final int MOST_OTHERS = 10;

    /** Returns these and the keys of one more object. */
    RuleKeys and(Json object) {
        String nearest = "";
        Map<String, String> more = others;
        for (String key : object.keys()) {
            Json value = object.get(key);
            boolean set = (value.isArray() || value.isObject()) ? value.isSet() : !Mentions.isOff(value.text());
            if (set && Mentions.namesClues(key)) {
                nearest = nearest.isEmpty() ? key : nearest;
            } else if (set && more.size() < MOST_OTHERS && Mentions.mayStateRule(key)) {
                more = new LinkedHashMap<>(more);
                more.put(key, value.isArray() || value.isObject() ? "..." : value.text());
            }
        }
        return new RuleKeys(nearest.isEmpty() ? clues : nearest, more);
    }

    void refuseClues(Input input) {
        if (!clues.isEmpty()) {
            Unsupported.rule(Texts.quoted(clues) + " in a layout that is not known", input);
        }
    }

    void warnOfOthers(Geometry geometry, Input input) {
        others.forEach((key, value) -> Mentions.warnOfField(key, value, geometry, input));
    }
}
