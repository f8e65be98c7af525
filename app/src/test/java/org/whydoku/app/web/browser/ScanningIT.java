package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScanningIT extends BrowserTest {
    private static final String PUZZLE =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /** Draws digits in 60 pixel cells, with a margin of one cell. */
    private static final String DRAW = """
            ({digits, lines}) => {
              const canvas = Object.assign(document.createElement('canvas'), {width: 660, height: 660});
              const pen = Object.assign(canvas.getContext('2d'), {fillStyle: 'white', font: '42px sans-serif', textAlign: 'center'});
              pen.fillRect(0, 0, 660, 660);
              pen.fillStyle = 'black';
              for (let line = 0; lines && line <= 9; line++) {
                pen.fillRect(60 + 60 * line, 60, line % 3 ? 1 : 3, 543);
                pen.fillRect(60, 60 + 60 * line, 543, line % 3 ? 1 : 3);
              }
              [...digits].forEach((digit, cell) => digit === '.' || pen.fillText(digit, 90 + 60 * (cell % 9), 105 + 60 * Math.floor(cell / 9)));
              return canvas.toDataURL().split(',')[1];
            }""";

    @Test
    void aPastedScreenshotWithPencilMarksLeadsToAHint() {
        play(PUZZLE);
        candidate("r1c3", 4).dblclick();
        expectCell("r1c3", "set to 4");
        page.mouse().move(0, 0);
        byte[] screenshot = page.screenshot();
        String values = api.get(shownGame()).at("/position/values").asText();
        play("..3.13....4....2");

        pastePicture(screenshot);

        expect(".scan [role=status]").containsText("30 clues · one solution");
        expect(".scan canvas").isVisible();
        page.locator(".scan-actions .primary").click();
        expect("dialog").hasCount(0);
        button("Which technique?").click();
        expect(".step-view h3").isVisible();
        assertThat(api.get(shownGame()).at("/position/values").asText()).isEqualTo(values);
        assertThat(api.get(shownGame()).at("/position/givens").asText()).isEqualTo(PUZZLE);
    }

    @Test
    void aNewcomersPictureWithoutMarksGetsAHintWithoutMarks() {
        useNewDevice(desktop());
        visit("/");
        button("Whydoku").click();
        having(".entrance", "I am stuck").click();
        page.locator("dialog input[type=file]").first().setInputFiles(picture(PUZZLE, true));
        page.locator(".scan-actions .primary").click();

        expect(button("Which technique?")).isVisible();
        expect(page.getByLabel("Pencil marks")).hasValue("none");
        expect(".board .candidate").hasCount(0);
    }

    @Test
    void onAPhoneADoubtfulCellIsCorrectedWithOneTap() {
        useDevice(phone());
        play("..3.13....4....2");
        button("Open").tap();
        expect(button("Take a photo")).isVisible();

        page.locator("input[capture]").setInputFiles(picture("6" + PUZZLE.substring(1), true));

        expect(".scan [role=status]").containsText("to check");
        expect(button("r1c1, 6, in doubt")).hasAttribute("aria-pressed", "true");
        button("Clue").tap();
        page.locator(".scan-digits button").nth(4).tap();
        expect(".scan [role=status]").containsText("one solution");
        button("Play").tap();
        expect("dialog").hasCount(0);
        expectCell("r1c1", "given 5");
    }

    @Test
    @MainJob
    void cornersAreDraggedWhenNoGridIsFound() {
        play("..3.13....4....2");
        button("Open").click();
        page.locator("dialog input[type=file]").setInputFiles(picture(PUZZLE, false));
        expect(".scan [role=alert]").containsText("no grid was found");
        expect(".scan [role=alert]").not().containsText("--");

        BoundingBox frame = page.locator(".scan-corners").boundingBox();
        for (int corner = 0; corner < 4; corner++) {
            Locator handle = page.locator(".scan .handle").nth(corner);
            handle.hover();
            page.mouse().down();
            page.mouse()
                    .move(
                            frame.x + frame.width * (corner == 1 || corner == 2 ? 10 : 1) / 11,
                            frame.y + frame.height * (corner >= 2 ? 10 : 1) / 11);
            page.mouse().up();
        }
        button("Read this grid").click();

        expect(".scan [role=status]").hasText("30 clues · one solution");
        press("Escape");
        button("Open").click();
        button("Back to the picture").click();
        button("Play").click();
        expect("dialog").hasCount(0);
        expectCell("r9c9", "given 9");
    }

    @Test
    void aFileThatCannotBeReadSaysWhatToDo() {
        play("..3.13....4....2");
        button("Open").click();

        byte[] heic = "\0\0\0\030ftypheic\0\0\0\0".getBytes(StandardCharsets.ISO_8859_1);
        page.locator("dialog input[type=file]").setInputFiles(new FilePayload("photo.heic", "", heic));

        expect(".scan [role=alert]").containsText("as JPEG or PNG");
    }

    private FilePayload picture(String digits, boolean lines) {
        String png = (String) page.evaluate(DRAW, Map.of("digits", digits, "lines", lines));
        return new FilePayload("photo", "", Base64.getDecoder().decode(png));
    }

    private void pastePicture(byte[] png) {
        page.evaluate(
                "text => navigator.clipboard.write([new ClipboardItem({'image/png':"
                        + " new Blob([Uint8Array.from(atob(text), byte => byte.charCodeAt(0))], {type: 'image/png'})})])",
                Base64.getEncoder().encodeToString(png));
        press("ControlOrMeta+v");
    }
}
