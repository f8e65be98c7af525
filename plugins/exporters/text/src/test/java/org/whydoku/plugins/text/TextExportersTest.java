package org.whydoku.plugins.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.Engine;
import org.whydoku.engine.trace.Heading;
import org.whydoku.engine.trace.Trace;
import org.whydoku.plugins.basics.HiddenSingle;
import org.whydoku.plugins.basics.NakedSingle;
import org.whydoku.plugins.chains.Aic;
import org.whydoku.testkit.StrategyTester;

class TextExportersTest {
    private static final String MARKUP = "# <script>a</script> *b* _c_ [d](e) `f` | ~~g~~ &amp; https://example.org\n"
            + "- [b]h[/b] [/code]\n\n1. i \u001b[2J www.example.org\n===\n    j \\";
    private static final Engine ENGINE =
            StrategyTester.of(NakedSingle::new, HiddenSingle::new, Aic::new).engine();
    private static final Trace TRACE = ENGINE.solver()
            .explain(
                    Position.parse("...5.97.1.3..1...4..734..6..8......37..........6....7..95.3....4........8..9.76.."),
                    false);
    private static final List<ReportStep> STEPS =
            ENGINE.narrator(Locale.ENGLISH).report(TRACE).steps();
    private static final ReportStep CHAIN =
            STEPS.stream().filter(step -> !step.isSingle()).findFirst().orElseThrow();

    @Test
    void textGivesEveryStepItsNumberAndReason() throws IOException {
        String text = write(new TextExporter(), TRACE, Map.of());

        assertThat(text.lines()).allMatch(line -> line.length() <= 100 && !line.contains("\u001b"));
        assertThat(text.replaceAll("\\s+", " "))
                .containsSubsequence(STEPS.stream()
                        .flatMap(step -> List.of(step.number() + ". ", step.explanation()).stream())
                        .toList())
                .contains(CHAIN.about(), CHAIN.notation(), CHAIN.frames().get(0).text(), "Solved by logic alone.");
    }

    @Test
    void colourChangesNothingButColour() throws IOException {
        String coloured = write(new TextExporter(), TRACE, Map.of("color", "true"));

        assertThat(coloured).contains("\u001b[");
        assertThat(coloured.replaceAll("\u001b\\[[0-9;]*m", "")).isEqualTo(write(new TextExporter(), TRACE, Map.of()));
    }

    @Test
    void optionsLeaveOutGridsAndWalks() throws IOException {
        assertThat(write(new TextExporter(), TRACE, Map.of("grids", "none", "walks", "false")))
                .doesNotContain("is removed", "- If ");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> write(new TextExporter(), TRACE, Map.of("grids", "some")))
                .withMessage("the option grids must be one of all, hard, none, not 'some'");
    }

    @Test
    void aForumPostMarksThePatternAndWritesChainsInEureka() throws IOException {
        String post = write(new ForumExporter(), TRACE, Map.of());

        assertThat(post).contains(CHAIN.notation(), "Singles: " + STEPS.get(0).conclusion(), "plugin tested 0.0.0");
        assertThat(post).containsPattern("[*#@][1-9]+ ").containsPattern("[1-9]-[1-9]");
    }

    @Test
    void usersTextStaysTextInMarkdown() throws IOException {
        String plain = html(write(new MarkdownExporter(), annotated("a\nb\n\nc\nd\ne"), Map.of()));
        String marked = html(write(new MarkdownExporter(), annotated(MARKUP), Map.of()));

        assertThat(tags(marked)).isEqualTo(tags(plain)).contains("<table>", "<blockquote>");
        assertThat(marked).contains("# &lt;script&gt;a&lt;/script&gt; *b* _c_ [d](e) `f` | ~~g~~ &amp;amp; https://");
    }

    @Test
    void usersTextStartsNoTagInAPostAndSteersNoTerminal() throws IOException {
        assertThat(write(new ForumExporter(), annotated(MARKUP), Map.of()))
                .doesNotContain("[b]h", "h[/b]", "] [/code]", "\u001b")
                .contains("<script>");
        assertThat(write(new TextExporter(), annotated(MARKUP), Map.of()))
                .doesNotContain("\u001b")
                .contains("Note: # <script>");
    }

    @Test
    void everyFormatSpeaksGerman() throws IOException {
        for (TraceExporter exporter : List.of(new TextExporter(), new MarkdownExporter(), new ForumExporter())) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            exporter.export(List.of(ENGINE.narrator(Locale.GERMAN).report(TRACE)), Map.of(), out);

            assertThat(out.toString(UTF_8)).contains("24 Vorgaben", "Schritte").doesNotContain(" the ", "steps");
        }
    }

    @Test
    void aJigsawIsDrawnWithItsWalls() {
        Geometry jigsaw = Geometry.builder(4)
                .regions("1112132233423444".chars().toArray())
                .build();

        assertThat(Grids.values(Position.parse(jigsaw, "1..............2"))).isEqualTo("""
                +-----------+---+
                | 1   .   . | . |
                |   +---+---+   |
                | . | . | .   . |
                +---+   +---+   |
                | .   . | . | . |
                |   +---+   +---+
                | . | .   .   2 |
                +---+-----------+
                """);
    }

    private static Trace annotated(String text) {
        return TRACE.withHeading(Heading.NONE.withTitle(text).withNote(text))
                .withSteps(
                        TRACE.steps().stream().map(step -> step.withNote(text)).toList());
    }

    private static String html(String markdown) {
        var extensions = List.of(TablesExtension.create());
        return HtmlRenderer.builder()
                .extensions(extensions)
                .build()
                .render(Parser.builder().extensions(extensions).build().parse(markdown));
    }

    private static List<String> tags(String html) {
        return Pattern.compile("<[^>]*>")
                .matcher(html)
                .results()
                .map(tag -> tag.group())
                .toList();
    }

    private static String write(TraceExporter exporter, Trace trace, Map<String, String> options) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        exporter.export(List.of(ENGINE.narrator(Locale.ENGLISH).report(trace)), options, out);
        return out.toString(UTF_8);
    }
}
