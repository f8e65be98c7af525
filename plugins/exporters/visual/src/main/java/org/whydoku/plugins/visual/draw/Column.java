package org.whydoku.plugins.visual.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleUnaryOperator;
import org.whydoku.api.scene.Scene.KeyEntry;
import org.whydoku.toolkit.export.Captions;

/** Text that flows down a canvas. A subclass says where its edges are, and what happens at the bottom. */
public abstract class Column {
    /** The side of a key's sample, as a share of the font's size. */
    private static final double SAMPLE = 1.25;

    protected final Typeface typeface;
    private double top;

    protected Column(Typeface typeface) {
        this.typeface = typeface;
    }

    public abstract Canvas canvas();

    public abstract double left();

    public abstract double right();

    /** Sees to it that this much room follows {@link #top}. */
    public void reserve(double height) {}

    /** Finds a place for a block of text, whose height depends on its width. The edges then hold to its end. */
    protected void begin(DoubleUnaryOperator heightAtWidth) {}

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
        double size = lettering.size();
        wrap(indent, text, lettering, x -> {
            if (!lead.isEmpty()) {
                canvas().text(lead, x - typeface.width(lead + " ", size), top + size, Lettering.muted(size));
            }
        });
    }

    /** Sets each entry as a paragraph, with its sample before it. */
    public final void list(List<KeyEntry> entries, Lettering lettering) {
        boolean drawn = entries.stream().anyMatch(entry -> !entry.sample().isEmpty());
        double indent = drawn ? 2 * SAMPLE * lettering.size() : 0;
        for (KeyEntry entry : entries) {
            wrap(indent, entry.label(), lettering, x -> sample(entry, x - 0.84 * indent, lettering.size()));
            top += lettering.size() * 0.15;
        }
        top += entries.isEmpty() ? 0 : lettering.size() * 0.3;
    }

    /** Sets a sample and a label for each entry, as many to a line as fit. */
    public final void key(List<KeyEntry> entries, Lettering lettering) {
        if (entries.isEmpty()) {
            return;
        }
        double size = lettering.size();
        double indent = (SAMPLE + 0.4) * size;
        double line = 1.1 * lettering.lineHeight();
        double total = entries.stream()
                .mapToDouble(entry -> indent + typeface.width(entry.label(), size) + size)
                .sum();
        begin(width -> Math.ceil(1.3 * total / width) * line);
        double used = 0;
        for (KeyEntry entry : entries) {
            List<String> lines = lines(entry.label(), right() - left() - indent, size);
            double width = indent + typeface.width(String.join(" ", lines), size);
            if (used > 0 && left() + used + width > right()) {
                top += line;
                used = 0;
            }
            reserve(line);
            sample(entry, left() + used, size);
            for (int index = 0; index < lines.size(); index++) {
                top += index == 0 ? 0 : lettering.lineHeight();
                canvas().text(lines.get(index), left() + used + indent, top + size, lettering);
            }
            used += width + size;
        }
        top += line + size * 0.45;
    }

    private void sample(KeyEntry entry, double x, double size) {
        canvas().fit(entry.sample(), KeyEntry.SAMPLE, x, top + 0.03 * size, SAMPLE * size);
    }

    private void wrap(double indent, String text, Lettering lettering, DoubleConsumer beforeFirstLine) {
        if (text.isBlank()) {
            return;
        }
        double size = lettering.size();
        begin(width -> lines(text, Math.max(width - indent, width / 2), size).size() * lettering.lineHeight());
        double inset = Math.min(indent, (right() - left()) / 2);
        List<String> lines = lines(text, right() - left() - inset, size);
        for (int index = 0; index < lines.size(); index++) {
            reserve(lettering.lineHeight());
            double x = lettering.centred() ? (left() + right()) / 2 : left() + inset;
            if (index == 0) {
                beforeFirstLine.accept(x);
            }
            canvas().text(lines.get(index), x, top + size, lettering);
            top += lettering.lineHeight();
        }
    }

    private List<String> lines(String text, double room, double size) {
        List<String> lines = new ArrayList<>();
        String whole = showable(Captions.printable(text)).strip();
        for (int start = 0; start < whole.length(); ) {
            int end = lineEnd(whole, start, room, size);
            lines.add(whole.substring(start, end));
            start = end;
            while (start < whole.length() && Character.isWhitespace(whole.charAt(start))) {
                start++;
            }
        }
        return lines;
    }

    /** Returns where a line ends: after a word if it can, and after one letter at the least. */
    private int lineEnd(String text, int start, double room, double size) {
        double width = 0;
        int space = 0;
        for (int index = start; index < text.length(); index = text.offsetByCodePoints(index, 1)) {
            if (text.charAt(index) == '\n') {
                return index;
            }
            space = text.charAt(index) == ' ' ? index : space;
            width += typeface.width(Character.toString(text.codePointAt(index)), size);
            if (width > room && index > start) {
                return space > 0 ? space : index;
            }
        }
        return text.length();
    }
}
