package org.whydoku.toolkit.export;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.whydoku.api.export.Frame;

/** The frames of a walk as a tree. A <em>case</em> is a frame that supposes something, with the deeper ones after it. */
public final class Outline {
    /** Below this, the outline would be as long as the proof. */
    private static final int DEEPEST = 1;

    /** A line of the outline. Its label has the numbers of its moves, such as "9" or "9–16", if they have any. */
    public record Line(int depth, String label, String text) {}

    private final List<Frame> frames;
    private final int[] last;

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

    /** Returns whether each stage of the proof has a board of its own. */
    public boolean hasStages() {
        return frames.stream().anyMatch(frame -> frame.backdrop().isPresent());
    }

    /** Returns the last move of a frame's stage, or else of the case that it opens, whose picture shows all of that. */
    public int ending(int frame) {
        if (!hasStages()) {
            return opensCase(frame) ? lastWithin(frame) : frame;
        }
        int end = frame;
        while (end + 1 < frames.size() && frames.get(end + 1).backdrop().isEmpty()) {
            end++;
        }
        return end;
    }

    /** Returns how many moves a case takes. */
    public int length(int opening) {
        return last[opening] - opening;
    }

    /** Returns a move as a line of the whole proof. */
    public Line line(int frame) {
        Frame move = frames.get(frame);
        return new Line(move.depth(), label(frame, frame), move.text());
    }

    /** Returns the numbers of a run of moves, or nothing if they have none. */
    public String label(int first, int end) {
        int number = frames.get(first).number();
        return number == 0 ? "" : number + (end > first ? "–" + frames.get(end).number() : "");
    }

    /** Returns the main line of the proof, with each case cut down to its start and its end; nothing if that saves little. */
    public List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        within(-1).forEach(frame -> addLines(frame, lines));
        boolean nested =
                IntStream.range(0, frames.size()).filter(this::opensCase).count() > 1;
        return nested && lines.size() * 2 <= frames.size() ? lines : List.of();
    }

    private void addLines(int frame, List<Line> lines) {
        Frame move = frames.get(frame);
        List<Integer> inside = within(frame);
        if (inside.isEmpty()) {
            lines.add(line(frame));
        } else if (move.depth() < DEEPEST && inside.stream().anyMatch(this::opensCase)) {
            lines.add(line(frame));
            for (int index = 0; index < inside.size(); index++) {
                boolean isVerdict = index > 0 && opensCase(inside.get(index - 1));
                if (opensCase(inside.get(index)) || isVerdict || index == inside.size() - 1) {
                    addLines(inside.get(index), lines);
                }
            }
        } else {
            String ending = frames.get(lastWithin(frame)).text();
            lines.add(new Line(
                    move.depth(), label(frame, last[frame]), move.text() + (length(frame) > 1 ? " … " : " ") + ending));
        }
    }

    private int lastWithin(int opening) {
        List<Integer> direct = within(opening);
        return direct.get(direct.size() - 1);
    }
}
