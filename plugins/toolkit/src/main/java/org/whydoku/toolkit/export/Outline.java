package org.whydoku.toolkit.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.whydoku.api.export.Frame;

/** The frames of a walk as a tree. A <em>case</em> is a frame that supposes something, with the deeper ones after it. */
public final class Outline {
    /** Below this, the outline would be as long as the proof. */
    private static final int DEEPEST = 1;

    /** A line of the outline. A case has a label such as "B" or "B2"; for other lines it is empty. */
    public record Line(int depth, String label, String text) {}

    private final List<Frame> frames;
    private final int[] last;
    private final String[] labels;
    private int cases;

    public Outline(List<Frame> frames) {
        this.frames = frames;
        last = new int[frames.size()];
        for (int frame = frames.size() - 1; frame >= 0; frame--) {
            int next = frame + 1;
            while (next < frames.size()
                    && frames.get(next).depth() > frames.get(frame).depth()) {
                next = last[next] + 1;
            }
            last[frame] = next - 1;
        }
        labels = new String[frames.size()];
        Arrays.fill(labels, "");
        number(-1, "");
    }

    /** Returns whether the proof has several cases. */
    public boolean isNested() {
        return cases > 1;
    }

    public boolean opensCase(int frame) {
        return last[frame] > frame;
    }

    /** Returns the frames that stand directly in a case, or with -1 in the proof itself. */
    public List<Integer> within(int opening) {
        List<Integer> direct = new ArrayList<>();
        int end = opening < 0 ? frames.size() - 1 : last[opening];
        for (int frame = opening + 1; frame <= end; frame = last[frame] + 1) {
            direct.add(frame);
        }
        return direct;
    }

    /** Returns the frame at which a case has been played out, whose picture shows all of it. */
    public int ending(int opening) {
        List<Integer> direct = within(opening);
        return direct.get(direct.size() - 1);
    }

    /** Returns how many moves a case takes. */
    public int length(int opening) {
        return last[opening] - opening;
    }

    /** Returns a case's label, if the proof is nested; else nothing. */
    public String label(int frame) {
        return isNested() ? labels[frame] : "";
    }

    /** Returns the main line of the proof, with each case cut down to its start and its end; nothing if that saves little. */
    public List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        addLines(-1, 0, lines);
        return isNested() && lines.size() * 3 <= frames.size() * 2 ? lines : List.of();
    }

    private void addLines(int opening, int depth, List<Line> lines) {
        for (int frame : within(opening)) {
            String text = frames.get(frame).text();
            if (opensCase(frame)) {
                String ending = frames.get(ending(frame)).text();
                lines.add(new Line(depth, labels[frame], text + (length(frame) > 1 ? " … " : " ") + ending));
                if (depth < DEEPEST) {
                    addLines(frame, depth + 1, lines);
                }
            } else if (depth == 0) {
                lines.add(new Line(0, "", text));
            }
        }
    }

    private void number(int opening, String prefix) {
        int number = 0;
        for (int frame : within(opening)) {
            if (opensCase(frame)) {
                cases++;
                number++;
                // A letter first, so that a case is not taken for a step.
                labels[frame] = opening < 0 ? letters(number) : prefix + (prefix.matches("[A-Z]+") ? "" : ".") + number;
                number(frame, labels[frame]);
            }
        }
    }

    private static String letters(int number) {
        return number == 0 ? "" : letters((number - 1) / 26) + (char) ('A' + (number - 1) % 26);
    }
}
