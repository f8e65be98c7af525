package org.whydoku.engine.select;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.text.Messages;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.trace.Step;

/** The placements after which some easy techniques finish a puzzle. */
public final class Backdoors {
    private static final int ON_A_LINE = 9;

    private final Geometry geometry;
    private final String profile;
    private final int @Nullable [] placements;
    private final boolean needless;

    public Backdoors(Position puzzle, Profile finishing, Surveyor surveyor) {
        geometry = puzzle.geometry();
        profile = finishing.name();
        placements = surveyor.backdoors(puzzle, finishing);
        needless = placements != null && surveyor.isSolvedBy(puzzle, finishing);
    }

    /** Writes the member {@code backdoors}, which is null unless there is exactly one solution. */
    public void write(JsonGenerator out) throws IOException {
        if (placements == null) {
            out.writeNullField("backdoors");
            return;
        }
        out.writeArrayFieldStart("backdoors");
        for (int placement : placements) {
            out.writeStartObject();
            out.writeNumberField("row", geometry.row(Candidate.cell(placement)) + 1);
            out.writeNumberField("column", geometry.column(Candidate.cell(placement)) + 1);
            out.writeNumberField("digit", Candidate.digit(placement));
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    /** Returns the lines, with no line break after the last. */
    public String text(Locale locale) {
        Messages words = Messages.near(Backdoors.class, locale);
        if (placements == null) {
            return words.say("backdoors.improper");
        }
        if (needless || placements.length == 0) {
            return words.say(needless ? "backdoors.needless" : "backdoors.none", profile);
        }
        StringBuilder text = new StringBuilder(words.say("backdoors", profile, placements.length));
        for (int from = 0; from < placements.length; from += ON_A_LINE) {
            int[] line = Arrays.copyOfRange(placements, from, Math.min(placements.length, from + ON_A_LINE));
            text.append(from == 0 ? "\n  " : ",\n  ").append(Step.conclusion(line, new int[0], geometry));
        }
        return text.toString();
    }
}
