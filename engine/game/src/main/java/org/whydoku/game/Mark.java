package org.whydoku.game;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import org.whydoku.api.grid.Geometry;
import org.whydoku.engine.json.JsonValue;

/**
 * A colour, or a digit that is noted in the corner or the centre of a cell.
 *
 * @param digit 0 for the colour of the whole cell
 * @param color from 1 to {@link #COLORS}; or else {@link #CORNER} or {@link #CENTRE}
 */
public record Mark(int cell, int digit, int color) {
    public static final int COLORS = 6;
    public static final int CORNER = 0;
    public static final int CENTRE = -1;

    /** Reads the members {@code cell}, {@code digit} and, of a colour, {@code color}; of a pencil mark, {@code centre}. */
    public static Mark read(JsonValue object, Action.Kind kind, Geometry geometry) {
        boolean isColor = kind == Action.Kind.COLOR;
        return new Mark(
                object.get("cell").numberIn(0, geometry.cellCount() - 1),
                object.get("digit").numberIn(isColor ? 0 : 1, geometry.size()),
                isColor
                        ? object.get("color").numberIn(1, COLORS)
                        : object.get("centre").isTrue() ? CENTRE : CORNER);
    }

    void writeMembers(JsonGenerator out) throws IOException {
        out.writeNumberField("cell", cell);
        out.writeNumberField("digit", digit);
        if (color == CENTRE) {
            out.writeBooleanField("centre", true);
        } else {
            out.writeNumberField("color", color);
        }
    }

    /** Returns whether it is a colour. */
    public boolean paints() {
        return color > 0;
    }

    boolean sharesPlaceWith(Mark other) {
        return cell == other.cell && digit == other.digit && (paints() ? other.paints() : color == other.color);
    }
}
