package org.whydoku.plugins.pictures;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.pictures.Pictures.file;
import static org.whydoku.plugins.pictures.Pictures.only;
import static org.whydoku.plugins.pictures.Pictures.read;
import static org.whydoku.plugins.pictures.Pictures.refusal;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.io.Entry;

class FileTest {
    private static final Position PUZZLE = Puzzles.of(Geometry.of(4), 1);
    private static final BufferedImage IMAGE = new Sketch().alone(PUZZLE);

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif", "bmp", "tiff"})
    void eachKindIsReadWholeAndRefusedIfCutOff(String kind) {
        byte[] file = file(IMAGE, kind);

        assertThat(only(read(file)).puzzle().position()).isEqualTo(PUZZLE);
        for (int length : new int[] {20, file.length / 2, file.length * 9 / 10}) {
            assertThat(refusal(read(Arrays.copyOf(file, length)))).contains("cut off or damaged");
        }
    }

    /** Java writes neither, so ImageMagick made them from {@link #IMAGE}. */
    @ParameterizedTest
    @ValueSource(strings = {"lossy.webp", "cmyk.jpg"})
    void soAreThoseThatJavaCannotRead(String name) throws IOException {
        try (InputStream in = FileTest.class.getResourceAsStream(name)) {
            byte[] file = in.readAllBytes();

            assertThat(only(read(file)).puzzle().position()).isEqualTo(PUZZLE);
            assertThat(refusal(read(Arrays.copyOf(file, file.length * 3 / 4)))).contains("cut off or damaged");
        }
    }

    @Test
    void whatIsTransparentIsPaper() {
        Sketch sketch = new Sketch();
        sketch.paper = new Color(0, true);
        BufferedImage clear = new BufferedImage(340, 340, BufferedImage.TYPE_INT_ARGB);

        assertThat(only(read(file(sketch.draw(clear, PUZZLE, 1, 1), "png")))
                        .puzzle()
                        .position())
                .isEqualTo(PUZZLE);
    }

    @Test
    void aPdfGivesThePuzzleOfEachPageThatHasOne() throws IOException {
        ByteArrayOutputStream pdf = new ByteArrayOutputStream();
        try (PDDocument document = new PDDocument()) {
            for (int number = 1; number <= 3; number++) {
                PDPage page = new PDPage();
                document.addPage(page);
                try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                    if (number != 2) {
                        content.drawImage(JPEGFactory.createFromImage(document, IMAGE), 100, 100);
                    }
                }
            }
            document.save(pdf);
        }

        assertThat(read(pdf.toByteArray()))
                .map(entry ->
                        List.of(entry.line(), ((Entry.Found) entry).puzzle().position()))
                .containsExactly(List.of(1L, PUZZLE), List.of(2L, PUZZLE));
        assertThat(refusal(read(Arrays.copyOf(pdf.toByteArray(), 100)))).contains("cut off or damaged");
    }

    @Test
    void soDoesATiffFile() throws IOException {
        Position other = Puzzles.of(Geometry.of(4), 2);
        byte[] file = sequence("tiff", IMAGE, new Sketch().alone(other));

        assertThat(read(file))
                .map(entry -> ((Entry.Found) entry).puzzle().position())
                .containsExactly(PUZZLE, other);
    }

    @Test
    void readingStopsAfterAHundredPagesWithoutAGrid() throws IOException {
        BufferedImage[] pages = new BufferedImage[102];
        Arrays.fill(pages, new BufferedImage(40, 40, BufferedImage.TYPE_BYTE_GRAY));
        pages[0] = IMAGE;
        List<Entry> entries = read(sequence("tiff", pages));

        assertThat(only(entries.subList(0, 1)).puzzle().position()).isEqualTo(PUZZLE);
        assertThat(refusal(entries.subList(1, entries.size()))).contains("pages 2 to 101 have no grid");
    }

    @Test
    void anAnimationGivesItsFirstFrameAndSaysSo() throws IOException {
        Entry.Found found = only(read(sequence("gif", IMAGE, IMAGE)));

        assertThat(found.puzzle().position()).isEqualTo(PUZZLE);
        assertThat(found.warnings()).singleElement().asString().contains("only the first frame");
        assertThat(only(read(file(IMAGE, "gif"))).warnings()).isEmpty();
    }

    @Test
    void heicIsNamedWithWhatToDo() {
        assertThat(refusal(read("\0\0\0\030ftypheic\0\0\0\0".getBytes(ISO_8859_1))))
                .contains("HEIC", "JPEG or PNG");
    }

    @Test
    void tooManyPixelsAreRefusedFromTheHeader() {
        byte[] png = file(IMAGE, "png");
        ByteBuffer.wrap(png).putInt(16, 20_000).putInt(20, 10_000);

        assertThat(refusal(read(png))).contains("20000 by 10000", "120 megapixels", "crop");
    }

    @Test
    void anEmptyGridIsNoPuzzle() {
        BufferedImage empty =
                new Sketch().alone(Position.builder(Geometry.classic()).build());

        assertThat(refusal(read(file(empty, "png")))).contains("9 by 9", "too few digits");
    }

    @Test
    void damagedBytesNeverMakeTheFormatFail() {
        Random random = new Random(1);
        for (String kind : List.of("png", "jpeg", "gif", "bmp", "tiff")) {
            byte[] whole = file(IMAGE, kind);
            for (int trial = 0; trial < 4; trial++) {
                byte[] file = whole.clone();
                file[12 + random.nextInt(trial % 2 == 0 ? 30 : 700)] ^= (byte) (1 << random.nextInt(8));

                assertThat(read(file).toString()).doesNotContain("failed", "Exception");
            }
        }
    }

    private static byte[] sequence(String kind, BufferedImage... images) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName(kind).next();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (BufferedImage image : images) {
                writer.writeToSequence(new IIOImage(image, null, null), null);
            }
            writer.endWriteSequence();
        }
        return file.toByteArray();
    }
}
