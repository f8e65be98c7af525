package org.whydoku.plugins.visual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.Engine;
import org.whydoku.engine.SolverAdviser;
import org.whydoku.engine.io.PuzzleWriter;
import org.whydoku.engine.narrate.Selection;
import org.whydoku.engine.trace.Trace;
import org.whydoku.plugins.basics.HiddenSingle;
import org.whydoku.plugins.basics.NakedSingle;
import org.whydoku.plugins.chains.Aic;
import org.whydoku.testkit.StrategyTester;

/** Books and lessons as PDF. */
class PrintTest {
    private static final Engine ENGINE =
            StrategyTester.of(NakedSingle::new, HiddenSingle::new, Aic::new).engine();
    private static final Position PUZZLE =
            Position.parse("...5.97.1.3..1...4..734..6..8......37..........6....7..95.3....4........8..9.76..");
    private static final Report REPORT =
            ENGINE.narrator(Locale.ENGLISH).report(ENGINE.solver().explain(PUZZLE, false));
    private static final ReportStep CHAIN =
            REPORT.steps().stream().filter(step -> !step.isSingle()).findFirst().orElseThrow();

    @Test
    void aBookHasItsPartsInOrderAndItsContentsNameTheirPages() throws IOException {
        Map<String, String> options = Map.of("layout", "book", "paper", "a5", "title", "Winter ⇒ ✓", "hints", "true");
        try (PDDocument book = book(options, "998 (hard)", "easy", "Hard", "easy", "easy", "")) {
            List<String> pages = pages(book);

            assertThat(pages.get(0)).isEqualTo("Winter ⇒ ✓ 6 puzzles");
            assertThat(pages.get(1))
                    .contains("Easy 1–3 3", "Hard 4–5 5", "Further puzzles 6 6", "Hints 7", "Answers 8");
            assertThat(pages.get(4))
                    .contains("Puzzle 4 · Hard", "Puzzle 5 · Hard")
                    .doesNotContain("998");
            assertThat(pages.get(6)).contains("6. " + REPORT.steps().get(0).explanation());
            assertThat(pages.get(7)).contains("Answers", "Puzzle 1");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "A5, 419.5, 595.3",
        "6x9, 432, 648",
        "6 x 9 in, 432, 648",
        "170x240, 481.9, 680.3",
        "17x24cm, 481.9, 680.3"
    })
    void anyTrimSizeIsTaken(String paper, float width, float height) throws IOException {
        try (PDDocument book = book(Map.of("paper", paper), "")) {
            assertThat(book.getPage(0).getMediaBox().getWidth()).isCloseTo(width, within(0.1f));
            assertThat(book.getPage(0).getMediaBox().getHeight()).isCloseTo(height, within(0.1f));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "paper, big, such as 6x9in",
        "margin, 15, such as 15mm",
        "margin, 90mm, less than 60 mm",
        "paper, 0x0, less than 60 mm"
    })
    void aSizeThatCannotBeIsRefused(String option, String value, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> book(Map.of(option, value), ""))
                .withMessageContaining(message);
    }

    @Test
    void theGutterChangesSidesFromPageToPage() throws IOException {
        try (PDDocument book = book(Map.of("margin", "1in", "gutter", "0.5in"), "")) {
            assertThat(startsOfLines(book, 1).get("Sudoku")).isCloseTo(108f, within(0.1f));
            assertThat(startsOfLines(book, 2).get("Answers")).isCloseTo(72f, within(0.1f));
        }
    }

    @Test
    void aParagraphKeepsItsLeftEdgeBesideOrBelowADiagram() throws IOException {
        for (int words = 20; words < 400; words += 45) {
            String note =
                    IntStream.range(0, words).mapToObj(word -> "word" + word).collect(Collectors.joining(" "));
            Trace trace = ENGINE.solver().explain(PUZZLE, false);
            Report noted = ENGINE.narrator(Locale.ENGLISH)
                    .report(trace.withSteps(trace.steps().stream()
                            .map(step -> step.withNote(note))
                            .toList()));
            try (PDDocument lesson = lesson(noted, Map.of())) {
                Map<String, Float> starts = startsOfLines(lesson, 1);
                starts.keySet().removeIf(line -> !line.contains("word"));

                assertThat(starts).hasSizeGreaterThan(1);
                assertThat(Set.copyOf(starts.values())).hasSize(1);
            }
        }
    }

    @Test
    void anAnswerIsNeverOnThePageOfItsQuestion() throws IOException {
        for (String form : List.of("quiz", "worksheet")) {
            try (PDDocument lesson = lesson(REPORT, Map.of("form", form))) {
                assertThat(pages(lesson).get(0))
                        .contains("Find the next step: " + CHAIN.name())
                        .doesNotContain(CHAIN.explanation());
                assertThat(pages(lesson).get(1)).contains(CHAIN.explanation());
            }
        }
    }

    @Test
    void greyPrintHoldsNoColour() throws IOException {
        try (PDDocument lesson = lesson(REPORT, Map.of("colors", "grey"))) {
            BufferedImage page = new PDFRenderer(lesson).renderImage(0);

            int[] pixels = page.getRGB(0, 0, page.getWidth(), page.getHeight(), null, 0, page.getWidth());
            assertThat(IntStream.of(pixels).distinct())
                    .hasSizeGreaterThan(10)
                    .allMatch(pixel -> (pixel & 0xffffff) == (pixel & 0xff) * 0x010101);
        }
    }

    private static PDDocument lesson(Report report, Map<String, String> options) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Report chain = Selection.of(Integer.toString(CHAIN.number()), List.of())
                .from(report)
                .orElseThrow();
        new PdfExporter().export(List.of(chain), options, out);
        return Loader.loadPDF(out.toByteArray());
    }

    private static PDDocument book(Map<String, String> options, String... levels) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PuzzleWriter book =
                new PuzzleWriter(new SheetsFormat(), options, out, warning -> {}, new SolverAdviser(() -> ENGINE));
        for (String level : levels) {
            book.write(Puzzle.of(PUZZLE).with(Puzzle.LEVEL, level));
        }
        book.finish();
        return Loader.loadPDF(out.toByteArray());
    }

    private static List<String> pages(PDDocument document) throws IOException {
        List<String> pages = new ArrayList<>();
        for (int page = 1; page <= document.getNumberOfPages(); page++) {
            pages.add(read(new PDFTextStripper(), document, page)
                    .replaceAll("\\s+", " ")
                    .strip());
        }
        return pages;
    }

    private static Map<String, Float> startsOfLines(PDDocument document, int page) throws IOException {
        Map<String, Float> starts = new HashMap<>();
        PDFTextStripper stripper = new PDFTextStripper() {
            @Override
            protected void writeString(String text, List<TextPosition> letters) {
                starts.put(text, letters.get(0).getX());
            }
        };
        read(stripper, document, page);
        return starts;
    }

    private static String read(PDFTextStripper stripper, PDDocument document, int page) throws IOException {
        stripper.setStartPage(page);
        stripper.setEndPage(page);
        return stripper.getText(document);
    }
}
