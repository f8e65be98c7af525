package org.whydoku.plugins.visual.draw;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.util.Map;
import org.whydoku.toolkit.export.Captions;

/** Text that flows down a canvas. A subclass says how wide it is at each height, and what happens at the bottom. */
public abstract class Column {
    private final Typeface typeface;
    private double top;

    protected Column(Typeface typeface) {
        this.typeface = typeface;
    }

    public abstract Canvas canvas();

    protected abstract double left();

    protected abstract double right();

    /** Sees to it that this much room follows {@link #top}. */
    public abstract void reserve(double height);

    /** Returns the text as the canvas can show it. */
    protected String showable(String text) {
        return typeface.showable(text);
    }

    /** Returns where the next line begins. */
    public final double top() {
        return top;
    }

    public final void moveTo(double y) {
        top = y;
    }

    /** Wraps a text, if there is one, and leaves a little room after it. */
    public final void paragraph(String text, Lettering lettering) {
        item("", 0, text, lettering);
        top += text.isBlank() ? 0 : lettering.size() * 0.45;
    }

    /** Wraps an indented text, with a number or a bullet before its first line. */
    public final void item(String lead, double indent, String text, Lettering lettering) {
        String rest = showable(Captions.printable(text)).strip();
        for (boolean first = true; !rest.isEmpty(); first = false) {
            reserve(lettering.lineHeight());
            double x = Math.min(left() + indent, (left() + right()) / 2);
            int end = lineEnd(rest, right() - x, lettering.size());
            if (first && !lead.isEmpty()) {
                double leadStart = x - typeface.width(lead + " ", lettering.size());
                canvas().text(
                                lead,
                                leadStart,
                                top + lettering.size(),
                                Lettering.plain(lettering.size(), Palette.MUTED));
            }
            canvas().text(rest.substring(0, end), x, top + lettering.size(), lettering);
            top += lettering.lineHeight();
            rest = rest.substring(end).stripLeading();
        }
    }

    /** Sets a dot and a label for each tone, as many to a line as fit. */
    public final void legend(Map<String, String> legend, Lettering lettering) {
        double size = lettering.size();
        double used = 0;
        for (Map.Entry<String, String> entry : legend.entrySet()) {
            String label = showable(Captions.printable(entry.getValue()).replace('\n', ' '));
            double width = 1.3 * size + typeface.width(label, size);
            if (used > 0 && left() + used + width > right()) {
                top += lettering.lineHeight();
                used = 0;
            }
            reserve(lettering.lineHeight());
            Shape dot = new Ellipse2D.Double(left() + used, top + 0.22 * size, 0.9 * size, 0.9 * size);
            canvas().fill(dot, Palette.tint(Palette.of(entry.getKey())), 1);
            canvas().stroke(dot, Palette.of(entry.getKey()), size / 12, false);
            canvas().text(label, left() + used + 1.3 * size, top + size, lettering);
            used += width + size;
        }
        top += legend.isEmpty() ? 0 : lettering.lineHeight() + size * 0.45;
    }

    /** Returns where the first line ends: after a word if it can, and after one letter at the least. */
    private int lineEnd(String text, double room, double size) {
        double width = 0;
        int space = 0;
        for (int index = 0; index < text.length(); index = text.offsetByCodePoints(index, 1)) {
            if (text.charAt(index) == '\n') {
                return index;
            }
            space = text.charAt(index) == ' ' ? index : space;
            width += typeface.width(Character.toString(text.codePointAt(index)), size);
            if (width > room && index > 0) {
                return space > 0 ? space : index;
            }
        }
        return text.length();
    }
}
