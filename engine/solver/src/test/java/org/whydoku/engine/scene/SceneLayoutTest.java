package org.whydoku.engine.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Path2D;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Form;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Form.Segment;
import org.whydoku.api.scene.Form.Text;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Look;
import org.whydoku.api.scene.Marks;
import org.whydoku.api.scene.Scene;
import org.whydoku.api.scene.Scene.KeyEntry;
import org.whydoku.api.scene.Scenes;
import org.whydoku.api.scene.Shape;

class SceneLayoutTest {
    private static final Scenes SCENES = new SceneLayout(Locale.ENGLISH);
    private static final Position ONE_CLUE = Position.parse(".".repeat(17) + "5" + ".".repeat(63));

    @Test
    void anOutlineEnclosesExactlyItsCellsWhateverTheirShape() {
        Cells cells = new Cells(6);
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            int[] some =
                    IntStream.range(0, 36).filter(cell -> random.nextBoolean()).toArray();
            Path2D area = new Path2D.Double();
            for (Segment segment : cells.outline(some, round % 2 * 11.5).segments()) {
                switch (segment.verb()) {
                    case 'M' ->
                        area.moveTo(
                                segment.points().get(0).x(),
                                segment.points().get(0).y());
                    case 'L' ->
                        area.lineTo(
                                segment.points().get(0).x(),
                                segment.points().get(0).y());
                    default -> area.closePath();
                }
            }

            assertThat(IntStream.range(0, 36)
                            .filter(cell -> area.contains(
                                    cells.centre(cell).x(), cells.centre(cell).y()))
                            .toArray())
                    .isEqualTo(some);
        }
    }

    @Test
    void aFilledCellGetsNoMarker() {
        Sketch picture = new Sketch().mark(Candidate.of(17, 5), "role1").mark(Candidate.of(16, 6), "role1");

        assertThat(SCENES.of(ONE_CLUE, picture).shapes())
                .filteredOn(shape -> shape.layer() == Layer.MARKER)
                .extracting(shape -> shape.meaning().cell())
                .containsOnly(16);
    }

    @Test
    void anArrowPassesClearOfACandidateThatTheStepIsAbout() {
        GridLayout grid = new GridLayout(Geometry.classic());
        int tail = Candidate.of(36, 5);
        int head = Candidate.of(38, 5);
        for (int digit : new int[] {2, 5, 8}) {
            int between = Candidate.of(37, digit);
            Sketch picture = new Sketch().mark(between, "on").link(tail, head);

            ArrowRouter.Route route = new ArrowRouter(grid, ONE_CLUE, picture)
                    .route(picture.arrows.get(0))
                    .orElseThrow();

            Point middle = route.start().toward(route.neck(), 0.5).toward(route.control(), 0.5);
            assertThat(middle.distance(grid.centre(between)))
                    .isGreaterThan(grid.slots().radius());
        }
    }

    @Test
    void theKeyLeavesOutAColourThatIsPaintedOver() {
        Sketch picture = new Sketch().mark(Candidate.of(0, 1), "role1").mark(Candidate.of(1, 1), "assumed");
        picture.eliminations = new int[] {Candidate.of(1, 1)};

        assertThat(SCENES.of(ONE_CLUE, picture).key())
                .extracting(KeyEntry::label)
                .containsExactly("the role1", "removed");
    }

    @Test
    void aWalkShowsWhatStandsAndItsKeyFollows() {
        Sketch first = new Sketch().mark(Candidate.of(0, 1), "assumed");
        first.houses.put(0, "assumed");
        List<Frame> frames = List.of(
                new Sketch.Move("", 0, -1, first),
                new Sketch.Move("", 1, 0, new Sketch().mark(Candidate.of(1, 2), "on")),
                new Sketch.Move("", 0, -1, new Sketch().mark(Candidate.of(0, 1), "off")));
        StepScenes walk =
                new StepScenes(ONE_CLUE, new Sketch().mark(Candidate.of(4, 4), "role1"), frames, Locale.ENGLISH);

        assertThat(walk.at(1).key()).extracting(KeyEntry::id).containsExactly("assumed", "on");
        assertThat(having("house", walk.at(0))).hasSize(1);
        assertThat(having("house", walk.at(1))).isEmpty();
        assertThat(walk.at(2).key()).extracting(KeyEntry::id).containsExactly("off");
    }

    @Test
    void rolesDifferInFormAndLineSoThatGreyKeepsThemApart() {
        List<String> roles = List.of("role1", "role2", "role3", "role4", "role5", "role6");

        assertThat(roles).map(role -> Markers.disc(role, 15).form()).doesNotHaveDuplicates();
        assertThat(roles).map(role -> Markers.edge(role, 3).dashes()).doesNotHaveDuplicates();
    }

    @Test
    void aStepWithoutMarksShowsItsHatchingAndItsDigitLarge() {
        Sketch picture = new Sketch();
        picture.shown = candidate -> Candidate.cell(candidate) == 40 && Candidate.digit(candidate) < 3;
        picture.placements = new int[] {Candidate.of(0, 5)};
        picture.hatches.add(new Picture.Hatch(17, List.of(9, 10, 11)));

        Scene scene = SCENES.of(ONE_CLUE, picture);

        assertThat(texts("candidate", scene)).extracting(Text::text).containsExactly("1", "2");
        assertThat(texts("involved", scene)).singleElement().matches(text -> text.size() > 50 && text.x() == 50);
        assertThat(((Form.Path) having("hatch", scene).get(0).form()).data()).isEqualTo("M806 150L14 150");
    }

    @Test
    void aPlayersMarksStandInTheCellUnlessTheCandidatesDo() {
        Look look = Look.PLAIN.with(new Marks(Map.of(), Map.of(0, 0b101, 17, 1), Map.of(0, 0b11000)));

        assertThat(texts("corner-mark", SCENES.of(ONE_CLUE, look)))
                .extracting(Text::text)
                .containsExactly("1", "3");
        assertThat(texts("centre-mark", SCENES.of(ONE_CLUE, look)))
                .extracting(Text::text)
                .containsExactly("45");
        assertThat(texts("corner-note", SCENES.of(ONE_CLUE, look.withCandidates(true))))
                .extracting(Text::text)
                .containsExactly("13");
    }

    private static List<Shape> having(String kind, Scene scene) {
        return scene.shapes().stream()
                .filter(shape -> Stack.kind(shape).equals(kind))
                .toList();
    }

    private static List<Text> texts(String kind, Scene scene) {
        return having(kind, scene).stream().map(shape -> (Text) shape.form()).toList();
    }
}
