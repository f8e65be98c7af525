package org.whydoku.engine.scene;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Scene.KeyEntry;
import org.whydoku.api.scene.Shape;
import org.whydoku.api.text.Messages;

/** The rules of a puzzle in words, each with a sample of how it is drawn. */
public final class RuleList {
    private static final double SAMPLE_SCALE = 0.42;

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

    /** Draws the first figure of each form in small: a line runs across, and whatever comes with it sits at its start. */
    private static List<Shape> sample(Constraint constraint, boolean striped) {
        Map<String, Figure> byForm = new LinkedHashMap<>();
        constraint.figures().forEach(figure -> byForm.putIfAbsent(figure.form(), figure));
        boolean lined = byForm.values().stream().anyMatch(RuleList::runsAcross);
        List<Shape> sample = new ArrayList<>();
        for (Figure figure : byForm.values()) {
            if (figure.form().equals(Figure.CAGE)) {
                Paint dashes = Cages.dashes(figure);
                sample.add(new Shape(Pen.square(new Point(0, 0), 16), dashes, Layer.CLUE, Meaning.of("figure")));
            } else {
                sample.addAll(Figures.of(shrunk(figure, lined), striped));
            }
        }
        return sample;
    }

    private static boolean runsAcross(Figure figure) {
        return figure.form().equals(Figure.ARROW) || (figure.form().equals(Figure.LINE) && !figure.isOver());
    }

    private static Figure shrunk(Figure figure, boolean lined) {
        var first = figure.points().get(0);
        var start = first.plus(-first.x() - (lined ? 0.08 : 0), -first.y());
        if (runsAcross(figure)) {
            double width = Math.min(figure.size(), figure.size() > 0.2 ? 0.11 : 0.14) * (figure.size() < 0.1 ? 0.7 : 1);
            return Figure.of(figure.form(), List.of(start.plus(-0.06, 0), start.plus(0.24, 0)), width, figure.stroke(), figure.fill(), "");
        }
        double scale = figure.size() > 0 && figure.size() < 0.4 ? 1 : lined ? 0.32 : figure.points().size() > 1 ? 0.36 : SAMPLE_SCALE;
        double x = figure.points().stream().mapToDouble(point -> point.x()).average().orElseThrow();
        double y = figure.points().stream().mapToDouble(point -> point.y()).average().orElseThrow();
        var points = figure.points().stream().map(point -> start.plus((point.x() - x) * scale, (point.y() - y) * scale)).toList();
        return Figure.of(figure.form(), points, figure.size() * scale, figure.stroke(), figure.fill(), figure.text());
    }
}
