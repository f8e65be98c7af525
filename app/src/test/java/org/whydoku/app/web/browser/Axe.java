package org.whydoku.app.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Runs axe-core: all its usual rules and those of WCAG 2.2 in the light, and those about colour again in the dark. */
final class Axe {
    private static final String RUN = """
            async dark => {
              // A colour that is still fading would be measured half way.
              await Promise.allSettled(document.getAnimations()
                .filter((each) => each.effect.getTiming().iterations === 1).map((each) => each.finished));
              const rules = dark ? { runOnly: ["color-contrast", "link-in-text-block"] } : { rules: { "target-size": { enabled: true } } };
              const { violations } = await axe.run({ ...rules, resultTypes: ["violations"], preload: false });
              // A row that is half scrolled under a sticky bar is not too small.
              const counts = (node) => !node.any.some((check) => check.data?.messageKey === "partiallyObscured");
              return violations.flatMap(({ id, nodes }) =>
                nodes.filter(counts).slice(0, 4).map((node) => `${id} at ${node.target}: ${node.failureSummary.replace(/\\s+/g, " ")}`));
            }""";

    private final List<String> violations = new ArrayList<>();

    void check(Page page, String screen) {
        if (!(Boolean) page.evaluate("'axe' in window")) {
            page.evaluate(script() + ";0");
        }
        for (ColorScheme scheme : List.of(ColorScheme.DARK, ColorScheme.LIGHT)) {
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
            for (Object found : (List<?>) page.evaluate(RUN, scheme == ColorScheme.DARK)) {
                violations.add(screen + ", " + scheme + ": " + found + "\n");
            }
        }
    }

    List<String> violations() {
        return violations;
    }

    private static String script() {
        try (InputStream in = Axe.class.getResourceAsStream("/axe.min.js")) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
