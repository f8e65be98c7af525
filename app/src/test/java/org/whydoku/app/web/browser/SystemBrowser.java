package org.whydoku.app.web.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.io.FileFilter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.whydoku.home.Installation;

/**
 * The system's Chromium, or with {@code -Dwhydoku.browser=firefox} its Firefox, started once for all browser tests.
 * Without it they are skipped loudly, or fail if it is required.
 */
final class SystemBrowser implements ExecutionCondition {
    private static final String KIND = System.getProperty("whydoku.browser", "chromium");
    static final boolean IS_FIREFOX = KIND.equals("firefox");

    private static final List<String> NAMES =
            IS_FIREFOX ? List.of("firefox", "firefox-esr") : List.of("chromium", "chromium-browser", "google-chrome");
    private static final List<String> OFFLINE = List.of(
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync");
    private static final Path DOWNLOADS = Installation.locate().folder().resolveSibling("downloads");
    private static Browser browser;

    static synchronized Browser browser() {
        if (browser == null) {
            Playwright playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
            BrowserType.LaunchOptions options = new BrowserType.LaunchOptions().setExecutablePath(find().orElseThrow());
            // This channel speaks WebDriver BiDi to a Firefox as it is shipped, so it needs no driver.
            browser = IS_FIREFOX
                    ? playwright
                            .firefox()
                            .launch(options.setChannel("moz-firefox")
                                    .setDownloadsPath(DOWNLOADS)
                                    .setFirefoxUserPrefs(Map.of("dom.events.testing.asyncClipboard", true)))
                    : playwright.chromium().launch(options.setArgs(OFFLINE));
        }
        return browser;
    }

    /** Returns the file that an action downloads. */
    static Path download(Page page, Runnable action) {
        if (!IS_FIREFOX) {
            return page.waitForDownload(action).path();
        }
        // Firefox saves a blob without telling its driver. The file is empty while its ".part" is being written.
        File folder = DOWNLOADS.toFile();
        folder.mkdirs();
        Stream.of(folder.listFiles()).forEach(File::delete);
        action.run();
        FileFilter whole = file -> file.length() > 0 && !file.getName().endsWith(".part");
        page.waitForCondition(() -> folder.listFiles(whole).length == 1);
        return folder.listFiles(whole)[0].toPath();
    }

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        if (find().isPresent()) {
            return ConditionEvaluationResult.enabled(KIND + " is installed");
        }
        String remedy = KIND + " was not found: put it on the PATH, or name it with -Dwhydoku." + KIND + "=FILE";
        if (Boolean.getBoolean("whydoku." + KIND + ".required")) {
            throw new IllegalStateException(remedy);
        }
        String bar = "*".repeat(100);
        System.err.printf("%s%n* BROWSER TESTS SKIPPED: %s%n* %s%n%s%n", bar, context.getDisplayName(), remedy, bar);
        return ConditionEvaluationResult.disabled(remedy);
    }

    private static Optional<Path> find() {
        String named = System.getProperty("whydoku." + KIND);
        Stream<Path> places = named != null
                ? Stream.of(Path.of(named))
                : Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                        .flatMap(folder -> NAMES.stream().map(name -> Path.of(folder, name)));
        return places.filter(Files::isExecutable).findFirst();
    }
}
