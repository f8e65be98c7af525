package org.whydoku.engine.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.engine.catalogue.LoadedKinds;

/** A position as a JSON object, in which only {@code givens} is required. Faults are {@link InvalidPuzzleException}s. */
public final class PositionJson {
    private static final int PLAIN_VERSION = 1;
    private static final int CONSTRAINED_VERSION = 2;

    private static final List<String> UNSUPPORTED = List.of("cages", "killer", "thermometers");

    private PositionJson() {}

    public static Position read(String json) {
        return read(JsonValue.parse(json));
    }

    /** Reads a position with no plugin: each constraint must carry its definition. */
    public static Position read(JsonValue object) {
        return read(object, LoadedKinds.NONE);
    }

    /** Returns the version of a position, trace or game on this grid. It is 2 only if a reader of 1 would miss a rule. */
    public static int versionFor(Geometry geometry) {
        return geometry.hasConstraints() ? CONSTRAINED_VERSION : PLAIN_VERSION;
    }

    /** Refuses a version of a position, a trace or such like that is still to come. */
    static void requireKnown(JsonValue version, String what) {
        if (version.number() != PLAIN_VERSION && version.number() != CONSTRAINED_VERSION) {
            throw version.wrong("is not 1 or 2; a newer Whydoku may read this " + what);
        }
    }

    /** Reads a position, and has each constraint whose kind is loaded defined afresh. */
    public static Position read(JsonValue object, LoadedKinds kinds) {
        if (object.get("version").isPresent()) {
            requireKnown(object.get("version"), "position");
        }
        object.members().forEach((name, member) -> refuseStrayRule(name, member, kinds));
        Geometry geometry = new ConstraintsJson(geometry(object)).read(object.get("constraints"), kinds);
        Position.Builder builder = Position.builder(geometry);
        int[] givens = digits(object.get("givens"), geometry);
        int[] values = object.get("values").isPresent() ? digits(object.get("values"), geometry) : givens;
        for (int cell = 0; cell < givens.length; cell++) {
            builder.given(cell, givens[cell]).place(cell, values[cell]);
        }
        List<JsonValue> clues = perCell(object.get("givenCandidates"), geometry);
        for (int cell = 0; cell < clues.size(); cell++) {
            builder.givenCandidates(cell, mask(clues.get(cell), geometry));
        }
        List<JsonValue> candidates = perCell(object.get("candidates"), geometry);
        for (int cell = 0; cell < candidates.size(); cell++) {
            int mask = mask(candidates.get(cell), geometry);
            if (values[cell] != 0 && mask != 0 && !Digits.has(mask, values[cell])) {
                throw candidates.get(cell).wrong("lacks the digit that " + geometry.cellName(cell) + " holds");
            }
            builder.restrict(cell, mask);
        }
        return builder.build();
    }

    /** Other members that are not known are passed over, but without these it would be another puzzle. */
    private static void refuseStrayRule(String name, JsonValue member, LoadedKinds kinds) {
        String singular = name.endsWith("s") ? name.substring(0, name.length() - 1) : name;
        boolean namesKind = name.equals("constraint") || kinds.has(singular);
        if ((namesKind && (member.isArray() || isOn(member))) || (member.isPresent() && UNSUPPORTED.contains(name))) {
            throw member.wrong("is not read; drawn rules belong in \"constraints\"");
        }
        if (Rules.known().contains(name.toLowerCase(Locale.ROOT)) && isOn(member)) {
            throw member.wrong("is not read; such a rule belongs in \"rules\"");
        }
    }

    private static boolean isOn(JsonValue flag) {
        return flag.isPresent() && List.of("true", "\"true\"").contains(flag.toJson());
    }

    public static String write(Position position) {
        return JsonText.of(out -> write(position, out));
    }

    public static void write(Position position, JsonGenerator out) throws IOException {
        Geometry geometry = position.geometry();
        out.writeStartObject();
        out.writeNumberField("version", versionFor(geometry));
        out.writeNumberField("size", geometry.size());
        out.writeStringField(
                "boxes", geometry.boxHeight() == 0 ? null : geometry.boxHeight() + "x" + geometry.boxWidth());
        StringBuilder regions = new StringBuilder();
        for (int cell = 0; geometry.hasRegions() && cell < geometry.cellCount(); cell++) {
            regions.append(Digits.symbol(geometry.region(cell) + 1));
        }
        out.writeStringField("regions", geometry.hasRegions() ? regions.toString() : null);
        out.writeArrayFieldStart("rules");
        for (String rule : geometry.withoutConstraints().rules()) {
            out.writeString(rule);
        }
        out.writeEndArray();
        out.writeStringField("givens", position.givensText());
        out.writeStringField("values", position.valuesText());
        writeMasks(out, "candidates", geometry, position::candidates);
        if (position.isSukaku()) {
            writeMasks(out, "givenCandidates", geometry, position::givenCandidates);
        }
        if (geometry.hasConstraints()) {
            new ConstraintsJson(geometry).write(out);
        }
        out.writeEndObject();
    }

    /** Reads a set of digits written as symbols run together. */
    static int mask(JsonValue symbols, Geometry geometry) {
        String text = symbols.text();
        int mask = 0;
        for (int index = 0; index < text.length(); index++) {
            int digit = Digits.fromSymbol(Character.toUpperCase(text.charAt(index)));
            if (digit == 0 || digit > geometry.size()) {
                throw symbols.wrong("has the unknown symbol '" + text.charAt(index) + "'");
            }
            mask |= Digits.of(digit);
        }
        return mask;
    }

    private static void writeMasks(JsonGenerator out, String name, Geometry geometry, IntUnaryOperator masks)
            throws IOException {
        out.writeArrayFieldStart(name);
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            out.writeString(Digits.text(masks.applyAsInt(cell)));
        }
        out.writeEndArray();
    }

    private static Geometry geometry(JsonValue object) {
        int cells = object.get("givens").text().length();
        int size = (int) Math.round(Math.sqrt(cells));
        if (!object.get("size").isPresent() && size * size != cells) {
            throw object.get("givens").wrong("has " + cells + " cells, which is no square grid");
        }
        Geometry.Builder builder = Geometry.builder(object.get("size").numberOr(size));
        JsonValue boxes = object.get("boxes");
        if (boxes.isPresent()) {
            if (!boxes.text().matches("[0-9]{1,2}[xX][0-9]{1,2}")) {
                throw boxes.wrong("must be rows x columns, such as \"2x3\", or null");
            }
            String[] sides = boxes.text().split("[xX]", -1);
            builder.boxes(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
        } else if (object.has("boxes")) {
            builder.noBoxes();
        }
        if (object.get("regions").isPresent()) {
            builder.regions(object.get("regions").text().codePoints().toArray());
        }
        return builder.rules(object.get("rules").items().stream()
                        .map(JsonValue::text)
                        .toList())
                .build();
    }

    private static int[] digits(JsonValue symbols, Geometry geometry) {
        String text = symbols.text();
        if (text.length() != geometry.cellCount()) {
            throw symbols.wrong("has " + text.length() + " cells instead of " + geometry.cellCount());
        }
        int[] digits = new int[text.length()];
        for (int cell = 0; cell < digits.length; cell++) {
            char symbol = text.charAt(cell);
            digits[cell] = Digits.fromSymbol(Character.toUpperCase(symbol));
            if (digits[cell] > geometry.size() || (digits[cell] == 0 && symbol != '.' && symbol != '0')) {
                throw symbols.wrong("has the unknown symbol '" + symbol + "' in " + geometry.cellName(cell));
            }
        }
        return digits;
    }

    private static List<JsonValue> perCell(JsonValue array, Geometry geometry) {
        List<JsonValue> items = array.items();
        if (array.isPresent() && items.size() != geometry.cellCount()) {
            throw array.wrong("has " + items.size() + " cells instead of " + geometry.cellCount());
        }
        return items;
    }
}
