package org.whydoku.engine.scene;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.scene.Form;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Scene.KeyEntry;
import org.whydoku.api.scene.Shape;
import org.whydoku.api.text.Messages;

/** The rules of a puzzle in words, each with a sample of how it is drawn. */
public final class RuleList {
    /** Half the side of a sample, in cells. */
    private static final double SAMPLE_REACH = 0.19;

    private RuleList() {}

    public static List<KeyEntry> of(Geometry geometry, Locale locale) {
        Messages words = Messages.near(RuleList.class, locale);
        List<KeyEntry> rules = new ArrayList<>();
        if (geometry.hasRegions()) {
            rules.add(new KeyEntry("jigsaw", words.say("rule.jigsaw"), List.of()));
        }
        for (String rule : geometry.withoutConstraints().rules()) {
            rules.add(new KeyEntry(rule, words.say("rule." + rule), List.of()));
        }
        boolean striped = ConstraintShapes.needsStripes(geometry);
        Set<String> stated = new HashSet<>();
        for (Constraint constraint : geometry.constraints()) {
            String rule = constraint.generalRule().in(locale);
            if (stated.add(rule)) {
                rules.add(new KeyEntry(constraint.kind(), rule, sample(constraint, striped)));
            }
        }
        return rules;
    }

    private static List<Shape> sample(Constraint constraint, boolean striped) {
        List<Figure> figures = constraint.figures();
        if (figures.isEmpty()) {
            return List.of();
        }
        if (figures.get(0).form().equals(Figure.CAGE)) {
            Form square = Pen.square(new Form.Point(0, 0), 16);
            return List.of(new Shape(square, Cages.dashes(figures.get(0)), Layer.CLUE, Meaning.of("figure")));
        }
        List<Figure> small = runsAcross(figures.get(0)) ? straightened(figures) : shrunk(figures);
        return small.stream()
                .flatMap(figure -> Figures.of(figure, striped).stream())
                .toList();
    }

    private static boolean runsAcross(Figure figure) {
        return figure.form().equals(Figure.ARROW) || (figure.form().equals(Figure.LINE) && !figure.isOver());
    }

    /** Returns a short piece of the line, with the first circle or diamond that comes with it at its start. */
    private static List<Figure> straightened(List<Figure> figures) {
        Figure line = figures.get(0);
        double width = line.size() < 0.1 ? 0.7 * line.size() : Math.min(line.size(), 0.15);
        List<Point> ends = List.of(new Point(-0.26, 0), new Point(0.28, 0));
        List<Figure> small =
                new ArrayList<>(List.of(Figure.of(line.form(), ends, width, line.stroke(), line.fill(), "")));
        figures.stream()
                .filter(figure -> !runsAcross(figure) && !figure.isOver())
                .findFirst()
                .ifPresent(bulb -> small.add(moved(bulb, middle(bulb), new Point(-0.2, 0), 0.33)));
        return small;
    }

    /** Returns what is drawn at the first figure's place, as large as fits. */
    private static List<Figure> shrunk(List<Figure> figures) {
        Figure first = figures.get(0);
        Point middle = middle(first);
        double extent = first.points().stream()
                .mapToDouble(point -> distance(point, middle) + first.size() / 2)
                .max()
                .orElseThrow();
        double scale = Math.min(1, SAMPLE_REACH / extent);
        return figures.stream()
                .filter(figure -> distance(middle(figure), middle) < 0.5)
                .map(figure -> moved(figure, middle, new Point(0, 0), scale))
                .toList();
    }

    private static Figure moved(Figure figure, Point from, Point to, double scale) {
        List<Point> points = figure.points().stream()
                .map(point -> to.plus((point.x() - from.x()) * scale, (point.y() - from.y()) * scale))
                .toList();
        return Figure.of(figure.form(), points, figure.size() * scale, figure.stroke(), figure.fill(), figure.text());
    }

    private static Point middle(Figure figure) {
        return new Point(
                figure.points().stream().mapToDouble(Point::x).average().orElseThrow(),
                figure.points().stream().mapToDouble(Point::y).average().orElseThrow());
    }

    private static double distance(Point first, Point second) {
        return Math.max(Math.abs(first.x() - second.x()), Math.abs(first.y() - second.y()));
    }
}
