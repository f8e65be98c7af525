package org.whydoku.plugins.visual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Form;
import org.whydoku.api.scene.Layer;
import org.whydoku.engine.Engine;
import org.whydoku.engine.io.PuzzleWriter;
import org.whydoku.engine.trace.Heading;
import org.whydoku.engine.trace.Trace;
import org.whydoku.plugins.basics.HiddenSingle;
import org.whydoku.plugins.basics.NakedSingle;
import org.whydoku.plugins.chains.Aic;
import org.whydoku.testkit.SamplePositions;
import org.whydoku.testkit.StrategyTester;

class VisualExportersTest {
    private static final String MARKUP = "</title></text><script>alert(\"Größe & 数\")</script>\u0001";
    private static final Engine ENGINE =
            StrategyTester.of(NakedSingle::new, HiddenSingle::new, Aic::new).engine();
    private static final Position PUZZLE =
            Position.parse("...5.97.1.3..1...4..734..6..8......37..........6....7..95.3....4........8..9.76..");
    private static final Report REPORT = annotated(ENGINE.solver().explain(PUZZLE, false), Locale.ENGLISH);
    private static final ReportStep CHAIN =
            REPORT.steps().stream().filter(step -> !step.isSingle()).findFirst().orElseThrow();

    @Test
    void aLessonHoldsEveryStepAndNoBitmap() throws IOException {
        try (PDDocument lesson = Loader.loadPDF(export(new PdfExporter(), REPORT, Map.of()))) {
            assertThat(textOf(lesson))
                    .containsSubsequence(
                            REPORT.steps().stream().map(ReportStep::explanation).toList())
                    .contains(CHAIN.about(), CHAIN.notation(), "Steps by the plugin tested", "Rating: score 7 (hard)")
                    .contains("Note: </title></text><script>alert(\"Größe & [U+6570]\")");
            assertThat(lesson.getPages())
                    .allMatch(page ->
                            !page.getResources().getXObjectNames().iterator().hasNext());
            assertThat(lesson.getDocumentInformation().getTitle()).isEqualTo(MARKUP);
        }
    }

    @Test
    void anImageOfAStepIsWellFormedAndKeepsTextAsText() throws Exception {
        byte[] svg = export(new SvgExporter(), REPORT, Map.of("step", Integer.toString(CHAIN.number())));

        Document image =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new ByteArrayInputStream(svg));

        assertThat(image.getElementsByTagName("script").getLength()).isZero();
        assertThat(image.getDocumentElement().getTextContent()).contains("<script>alert(\"Größe & 数\")", CHAIN.name());
        assertThat(new String(svg, UTF_8))
                .contains(REPORT.scenes().of(CHAIN).shapes().stream()
                        .filter(shape -> shape.layer() == Layer.ARROW)
                        .map(shape -> ((Form.Path) shape.form()).data())
                        .toList());
    }

    @Test
    void aPictureShowsARemovalInRedWhereItIs() throws IOException {
        Map<String, String> options =
                Map.of("step", Integer.toString(CHAIN.number()), "caption", "false", "width", "1000");

        BufferedImage image = ImageIO.read(new ByteArrayInputStream(export(new PngExporter(), REPORT, options)));

        List<Integer> redCells = new ArrayList<>();
        for (int y = 70; y < 970; y++) {
            for (int x = 70; x < 970; x++) {
                if ((image.getRGB(x, y) & 0xffffff) == 0xc92a3a) {
                    redCells.add((y - 70) / 100 * 9 + (x - 70) / 100);
                }
            }
        }
        assertThat(redCells)
                .hasSameElementsAs(Arrays.stream(CHAIN.eliminations())
                        .map(Candidate::cell)
                        .boxed()
                        .toList());
    }

    @Test
    void aPageFetchesNothingAndKeepsTextAsText() throws IOException {
        String page = new String(export(new HtmlExporter(), REPORT, Map.of()), UTF_8);

        assertThat(page)
                .containsOnlyOnce("<script")
                .contains(
                        "&lt;script&gt;alert(&quot;Größe &amp; 数&quot;)", "href=\"#p1-step" + CHAIN.restsOn()[0] + "\"")
                .doesNotContain(" src=", "url(", "href=\"http");
    }

    @Test
    void theSameReportGivesTheSameBytes() throws IOException {
        for (TraceExporter exporter : exporters()) {
            assertThat(export(exporter, REPORT, Map.of())).isEqualTo(export(exporter, REPORT, Map.of()));
        }
    }

    @Test
    void everyGeometryIsDrawnInGermanToo() throws IOException {
        SamplePositions samples = new SamplePositions(2);
        for (Geometry geometry : SamplePositions.geometries()) {
            Report report = annotated(ENGINE.solver().explain(samples.puzzle(geometry), true), Locale.GERMAN);

            assertThat(new String(export(new HtmlExporter(), report, Map.of()), UTF_8))
                    .contains("Nächster Schritt");
            try (PDDocument lesson = Loader.loadPDF(export(new PdfExporter(), report, Map.of()))) {
                assertThat(textOf(lesson))
                        .contains(geometry.size() + "x" + geometry.size(), "Ergebnis")
                        .doesNotContain("rule.");
            }
        }
    }

    @Test
    void aStepThatIsNotThereIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> export(new SvgExporter(), REPORT, Map.of("step", "999")))
                .withMessageContaining("a number up to " + REPORT.steps().size());
    }

    @ParameterizedTest
    @CsvSource({"1, 8", "2, 5", "3, 4", "4, 3", "5, 3", "6, 3"})
    void sheetsHoldOneToSixPuzzlesAPageAndThenTheAnswers(String perPage, int pages) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<String> warnings = new ArrayList<>();
        PuzzleWriter sheets = new PuzzleWriter(new SheetsFormat(), Map.of("per-page", perPage), out, warnings::add);
        for (int index = 0; index < 6; index++) {
            sheets.write(Puzzle.of(PUZZLE).with(Puzzle.TITLE, "Day " + index));
        }
        sheets.write(Puzzle.of(Position.parse("1...............")));
        sheets.finish();

        try (PDDocument document = Loader.loadPDF(out.toByteArray())) {
            assertThat(document.getNumberOfPages()).isEqualTo(pages);
            assertThat(textOf(document))
                    .containsSubsequence("6. Day 5", "Puzzle 7", "Answers", "1. Day 0", "2 6 4 5 8 9 7 3 1");
        }
        assertThat(warnings)
                .containsExactly("no single solution was found for puzzle 7, so no answer is printed for it");
    }

    @Test
    void anImageShowsTheCommentAndSheetsWarnThatTheyDoNot() throws IOException {
        ByteArrayOutputStream svg = new ByteArrayOutputStream();
        List<String> warnings = new ArrayList<>();
        Puzzle puzzle = Puzzle.of(PUZZLE).with(Puzzle.COMMENT, "From Sunday");

        new PuzzleWriter(new SvgFormat(), Map.of(), svg, warnings::add).write(puzzle);
        new PuzzleWriter(new SheetsFormat(), Map.of(), new ByteArrayOutputStream(), warnings::add).write(puzzle);

        assertThat(svg.toString(StandardCharsets.UTF_8)).contains("From Sunday");
        assertThat(warnings).containsExactly("the format 'pdf' cannot hold the comment");
    }

    private static List<TraceExporter> exporters() {
        return List.of(new HtmlExporter(), new PdfExporter(), new SvgExporter(), new PngExporter());
    }

    private static Report annotated(Trace trace, Locale locale) {
        return ENGINE.narrator(locale)
                .report(trace.withHeading(new Heading(MARKUP, MARKUP, "", Map.of("score", "7 (hard)")))
                        .withSteps(trace.steps().stream()
                                .map(step -> step.withNote(MARKUP))
                                .toList()));
    }

    private static String textOf(PDDocument document) throws IOException {
        return new PDFTextStripper().getText(document).replaceAll("\\s+", " ");
    }

    private static byte[] export(TraceExporter exporter, Report report, Map<String, String> options)
            throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        exporter.export(List.of(report), options, out);
        return out.toByteArray();
    }
}
