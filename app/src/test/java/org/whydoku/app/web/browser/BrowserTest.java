package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.web.Api;
import org.whydoku.app.web.Server;
import org.whydoku.app.web.ServerOptions;

/** Drives the page as a user does. A test also fails on any script error, or breach of the policy that bars other hosts. */
@ExtendWith(SystemBrowser.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class BrowserTest {
    private static final double PATIENCE_MILLIS =
            Double.parseDouble(System.getProperty("whydoku.browser.patience", "90000"));

    Path home;
    Server server;
    Api api;
    Page page;
    private final List<String> faults = new ArrayList<>();

    @BeforeAll
    void startServer(@TempDir Path folder) throws IOException {
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        home = folder;
        server = new Server(home);
        api = server.api();
    }

    @AfterAll
    void stopServer() {
        server.close();
    }

    @AfterEach
    void closePages() {
        SystemBrowser.browser().contexts().forEach(BrowserContext::close);
        page = null;
        api.call("PUT", "/profile", "{'name':'default'}");
        List<String> found = List.copyOf(faults);
        faults.clear();
        assertThat(found).isEmpty();
    }

    /** Starts the stopped server again at its address. It has forgotten all that was not saved. */
    void startAgain() throws IOException {
        server = new Server(
                home, new ServerOptions(ServerOptions.LOOPBACK, api.root().getPort(), List.of(), false));
    }

    void restart() throws IOException {
        server.close();
        startAgain();
    }

    void reload() {
        page.reload();
        page.locator(".board").waitFor();
    }

    /** Returns the path in the API of the game that is shown. */
    String shownGame() {
        return "/games/" + page.url().replaceAll(".*=", "");
    }

    /** Presses a button of the open Share dialog, and returns the file that comes. */
    String export(String exporter) throws IOException {
        return Files.readString(SystemBrowser.download(page, button(exporter)::click));
    }

    /** Waits until an element's middle is on the screen, and nothing lies over it. */
    void expectInSight(Locator target) {
        page.waitForCondition(() -> (Boolean) target.evaluate("""
                element => {
                  const { x, y, width, height } = element.getBoundingClientRect();
                  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
                }"""));
    }

    static Browser.NewContextOptions desktop() {
        return new Browser.NewContextOptions()
                .setViewportSize(1280, 800)
                .setLocale("en-GB")
                .setPermissions(SystemBrowser.IS_FIREFOX ? null : List.of("clipboard-read", "clipboard-write"));
    }

    static Browser.NewContextOptions phone() {
        assumeFalse(SystemBrowser.IS_FIREFOX, "Playwright cannot touch in this browser");
        return desktop().setViewportSize(375, 740).setHasTouch(true).setIsMobile(true);
    }

    /** Makes {@link #page} a page in a browser profile of its own, whose user has chosen automatic marks. */
    void useDevice(Browser.NewContextOptions device) {
        useNewDevice(device);
        page.context().addInitScript("""
                if (location.pathname === "/") {
                  localStorage["whydoku.preferences"] ??= '{"version": 1, "marks": "automatic"}';
                }""");
    }

    /** Does the same for a user who has never been here. */
    void useNewDevice(Browser.NewContextOptions device) {
        BrowserContext context = SystemBrowser.browser().newContext(device);
        context.setDefaultTimeout(PATIENCE_MILLIS);
        context.onWebError(error -> faults.add(error.error()));
        context.onConsoleMessage(message -> {
            if (message.type().equals("error") && !message.text().startsWith("Failed to load resource")) {
                faults.add(message.text());
            }
        });
        page = context.newPage();
    }

    /** Goes to an address, and waits for its board, or for the start screen of a home without games. */
    void visit(String address) {
        if (page == null) {
            useDevice(desktop());
        }
        page.navigate(api.root().resolve(address).toString());
        page.locator(".board, .start").waitFor();
    }

    /** Shows a game by its path in the API, and returns that. */
    String show(String game) {
        visit(game.replace("/games/", "/#game="));
        return game;
    }

    String play(String givens) {
        return show(api.game(givens));
    }

    static LocatorAssertions expect(Locator locator) {
        return PlaywrightAssertions.assertThat(locator);
    }

    LocatorAssertions expect(String selector) {
        return expect(page.locator(selector));
    }

    /** Waits until a screen reader would say this of the cell, after its place. */
    void expectCell(String name, String label) {
        expect(cell(name)).hasAttribute("aria-label", name.replaceAll("r(\\d+)c(\\d+)", "Row $1, column $2, ") + label);
    }

    Locator cell(String name) {
        return page.locator("[data-cell=" + name + "]");
    }

    Locator candidate(String cell, int digit) {
        return cell(cell).locator("[data-digit='" + digit + "']");
    }

    Locator named(AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator button(String name) {
        return named(AriaRole.BUTTON, name);
    }

    Locator field(String label) {
        return named(AriaRole.TEXTBOX, label);
    }

    Locator having(String selector, String text) {
        return page.locator(selector).filter(new Locator.FilterOptions().setHasText(text));
    }

    void openTab(String name) {
        named(AriaRole.TAB, name).click();
    }

    void press(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
        }
    }

    /** Returns a computed style of the first element that a selector finds. */
    String style(String selector, String property) {
        return (String)
                page.locator(selector).first().evaluate("(element, name) => getComputedStyle(element)[name]", property);
    }

    void paste(String text) {
        page.evaluate("text => navigator.clipboard.writeText(text)", text);
        press("ControlOrMeta+v");
    }

    void dropFile(String content) {
        JSHandle files = page.evaluateHandle(
                "text => { const data = new DataTransfer(); data.items.add(new File([text], 'dropped')); return data; }",
                content);
        page.locator("body").dispatchEvent("drop", Map.of("dataTransfer", files));
    }
}
