package org.whydoku.engine.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import org.whydoku.api.export.Picture;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Look;
import org.whydoku.api.scene.Scene;
import org.whydoku.api.scene.Scene.KeyEntry;
import org.whydoku.api.scene.Scenes;
import org.whydoku.api.scene.Shape;

/** Lays out boards for exporters and formats. */
public record SceneLayout(Locale locale) implements Scenes {

    @Override
    public Scene of(Position position, Look look) {
        return board(position, look, candidate -> look.candidates());
    }

    @Override
    public Scene of(Position position, Picture picture) {
        return new StepScenes(position, picture, List.of(), locale).whole();
    }

    @Override
    public Scene of(ReportStep step) {
        return walk(step).whole();
    }

    @Override
    public StepScenes walk(ReportStep step) {
        return new StepScenes(step.before(), step.picture(), step.frames(), locale);
    }

    @Override
    public Scene question(ReportStep step) {
        return board(step.before(), Look.PLAIN.withNumbers(), step.picture()::shows);
    }

    @Override
    public List<KeyEntry> rules(Geometry geometry) {
        return RuleList.of(geometry, locale);
    }

    private static Scene board(Position position, Look look, IntPredicate shown) {
        GridLayout grid = new GridLayout(position.geometry());
        List<Shape> shapes = new ArrayList<>(grid.shapes(look.numbered()));
        shapes.addAll(MarkShapes.of(grid, position, look.marks(), look.candidates()));
        shapes.addAll(DigitShapes.of(grid, position, shown));
        shapes.addAll(grid.constraints().broken(position));
        shapes.sort(Comparator.comparing(Shape::layer));
        return new Scene(grid.bounds(look.numbered()), shapes, List.of());
    }
}
