package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.app.web.Api;
import org.whydoku.app.web.Puzzles;

/** A seeded sequence of moves, notes, undos, reloads and restarts, against a model of what must be there. */
class RandomSessionIT extends BrowserTest {
    private static final int TURNS = 48;
    private static final String NOTE = "Your note on this step";
    private static final Pattern RAW =
            Pattern.compile("\"\\w+\" |Exception|undefined|null|internal|--\\w|status \\d|fetch|fault in");

    private final Random random = new Random(Long.getLong("whydoku.seed", 13));
    /** The digits of each position down the present branch. */
    private final Deque<String> line = new ArrayDeque<>(List.of(Puzzles.CLASSIC));

    private final List<String> notes = new ArrayList<>();
    private final List<String> messages = new ArrayList<>();
    private final Set<String> moves = new HashSet<>();

    @Test
    void nothingIsLostAndNoMessageIsRaw() throws IOException {
        useDevice(desktop());
        page.exposeFunction("heard", texts -> messages.add((String) texts[0]));
        page.addInitScript("""
                let last = "";
                new MutationObserver(() => {
                  const told = [...document.querySelectorAll(".toast, .notice")].map((each) => each.textContent).join(" ");
                  if (told !== last) heard((last = told));
                }).observe(document, { childList: true, subtree: true, characterData: true });""");
        String game = play(Puzzles.CLASSIC);
        String solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

        for (int turn = 0; turn < TURNS; turn++) {
            switch (random.nextInt(12)) {
                case 0 -> reload();
                case 1 -> restart();
                case 2, 3 -> undo();
                case 4, 5, 6 -> note("<" + turn + ">");
                default -> move(solution);
            }
            page.waitForCondition(() -> shownDigits().equals(line.peek()));
        }

        button("Share").click();
        String exported = Api.parse(export("JSON")).findValuesAsText("note").toString();
        assertThat(exported).contains(notes);
        assertThat(api.get(game).get("history").findValuesAsText("text")).containsAll(moves);
        assertThat(api.get(game).at("/position/values").asText()).isEqualTo(line.peek());
        assertThat(messages).isNotEmpty().noneMatch(RAW.asPredicate());
    }

    private void move(String solution) {
        char[] digits = line.peek().toCharArray();
        int[] empty = IntStream.range(0, 81).filter(cell -> digits[cell] == '.').toArray();
        int cell = empty[random.nextInt(empty.length)];
        String name = "r" + (cell / 9 + 1) + "c" + (cell % 9 + 1);
        digits[cell] = solution.charAt(cell);
        cell(name).click();
        press(String.valueOf(digits[cell]));
        line.push(new String(digits));
        moves.add(name + "=" + digits[cell]);
    }

    private void undo() {
        page.locator(".board").focus();
        press("u");
        if (line.size() > 1) {
            line.pop();
        }
    }

    /** Adds to the note on the next step: now and then with the server away, or with a reload straight after. */
    private void note(String text) throws IOException {
        if (field(NOTE).count() == 0) {
            button("Show the step").click();
        }
        field(NOTE).click();
        int hardship = random.nextInt(4);
        if (hardship == 0) {
            server.close();
        }
        press("ControlOrMeta+End");
        page.keyboard().type(text);
        notes.add(text);
        if (hardship == 0) {
            expect(".unsaved").containsText(text);
            startAgain();
        }
        if (hardship <= 1) {
            reload();
        }
    }

    private String shownDigits() {
        return (String)
                page.evaluate(
                        "[...document.querySelectorAll('[data-cell]')].map((cell) => cell.querySelector('.value')?.textContent.trim() ?? '.').join('')");
    }
}
