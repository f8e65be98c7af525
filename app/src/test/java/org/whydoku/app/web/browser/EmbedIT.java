package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.FrameLocator;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.web.Puzzles;
import org.whydoku.app.web.Server;
import org.whydoku.app.web.ServerOptions;

class EmbedIT extends BrowserTest {
    @Test
    void anotherSiteFramesTheBoard() throws IOException {
        HttpServer site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        byte[] html = "<iframe id=board width=420 height=560 src='%sembed?puzzle=%s'></iframe>"
                .formatted(api.root(), Puzzles.SMALL)
                .getBytes(StandardCharsets.UTF_8);
        site.createContext("/", request -> {
            request.getResponseHeaders().set("Content-Type", "text/html");
            request.sendResponseHeaders(200, html.length);
            request.getResponseBody().write(html);
            request.close();
        });
        site.start();
        try {
            useDevice(desktop());
            page.navigate("http://localhost:" + site.getAddress().getPort());
            FrameLocator board = page.frameLocator("#board");
            board.locator("[data-cell=r1c1] [data-digit='4']").dblclick();
            expect(board.locator(".placed")).hasText("4");
            for (int round = 0; round < 6; round++) {
                press("s");
            }
            expect(board.locator(".notice")).hasText("Solved");
            board.getByLabel("Undo").click();
            expect(board.locator(".notice")).hasCount(0);
            assertThat(home.resolve("games")).doesNotExist();
        } finally {
            site.stop(0);
        }
    }

    @Test
    void anEmbedOnlyServerOffersNothingElseAndKeepsNothing(@TempDir Path emptyHome) throws IOException {
        try (Server open = new Server(emptyHome, new ServerOptions(ServerOptions.LOOPBACK, 0, List.of(), true))) {
            for (int size : new int[] {4, 9, 16}) {
                visit(open.api().root() + "embed?size=" + size);
                expect(".board .cell").hasCount(size * size);
            }
            button("Step").click();
            expect(button("Undo")).isEnabled();
            for (String path : List.of("/games", "/catalogue", "/stock")) {
                open.api().refusal(404, "GET", path, "");
            }
            page.navigate(open.api().root() + "embed?puzzle=123");
            expect("[role=alert]").containsText("no puzzle");
            assertThat(emptyHome).isEmptyDirectory();
        }
    }

    @Test
    @MainJob
    void aNewPuzzleCanBeUndoneAndALargeOneCanBeRead() {
        useDevice(desktop().setViewportSize(440, 600));
        visit("/embed?size=4");
        press("s");
        expect(".board .placed").not().hasCount(0);
        List<String> played = page.locator(".board .value").allTextContents();
        button("New").click();
        expect(".board .placed").hasCount(0);
        button("Undo").click();
        expect(".board .value").hasText(played.toArray(String[]::new));

        visit("/embed?puzzle=G" + "0".repeat(255));
        assertThat(cell("r1c2").boundingBox().width).isGreaterThan(50);
        button("Zoom out").click();
        expect(cell("r16c16")).isInViewport();
    }
}
