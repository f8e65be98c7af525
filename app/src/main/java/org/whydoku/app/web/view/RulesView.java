package org.whydoku.app.web.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Shape;
import org.whydoku.engine.scene.ConstraintShapes;
import org.whydoku.engine.scene.GridLayout;
import org.whydoku.engine.scene.RuleList;
import org.whydoku.engine.scene.RuleState;

/**
 * The rules of a grid. Words come in all languages, by their codes, since a position is not asked for again when the
 * language changes.
 *
 * @param general the rules as they would stand beside the puzzle
 */
public record RulesView(Map<String, List<ShapeView.KeyView>> general, List<DrawnRule> drawn) {

    /** A constraint, with the shapes that light it when it is pointed at. */
    public record DrawnRule(
            Map<String, String> name, Map<String, String> rule, List<Integer> cells, List<ShapeView> lit) {}

    /**
     * How the constraints stand in one position.
     *
     * @param combinations by the index of each cage whose sets of digits can be listed
     * @param shapes the red on the broken ones
     */
    public record Standing(List<Integer> broken, Map<Integer, List<String>> combinations, List<ShapeView> shapes) {
        static Standing of(Position position) {
            List<Constraint> constraints = position.geometry().constraints();
            Map<Integer, List<String>> combinations = new TreeMap<>();
            for (int index : IntStream.range(0, constraints.size()).toArray()) {
                RuleState.combinations(constraints.get(index), position)
                        .ifPresent(sets -> combinations.put(index, sets));
            }
            List<Integer> broken =
                    Arrays.stream(RuleState.broken(position)).boxed().toList();
            List<Shape> red = broken.isEmpty()
                    ? List.of()
                    : new GridLayout(position.geometry()).constraints().broken(position);
            return new Standing(broken, combinations, ShapeView.of(red));
        }
    }

    static RulesView of(Geometry geometry, ConstraintShapes shapes) {
        Map<String, List<ShapeView.KeyView>> general = new TreeMap<>();
        for (Locale locale : List.of(Locale.ENGLISH, Locale.GERMAN)) {
            general.put(locale.getLanguage(), ShapeView.KeyView.of(RuleList.of(geometry, locale)));
        }
        List<DrawnRule> drawn = new ArrayList<>();
        for (Constraint constraint : geometry.constraints()) {
            int index = drawn.size();
            drawn.add(new DrawnRule(
                    constraint.name().translations(),
                    constraint.rule().translations(),
                    Arrays.stream(shapes.cellsOf(index)).boxed().toList(),
                    ShapeView.of(shapes.lit(index, "warm"))));
        }
        return new RulesView(general, drawn);
    }
}
