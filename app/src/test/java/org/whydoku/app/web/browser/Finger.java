package org.whydoku.app.web.browser;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;

/** Holds and drags, which Playwright's taps cannot. Chromium makes its own gestures of it, as of a real finger. */
final class Finger {
    private static final int MOVES = 8;

    private final CDPSession screen;
    private double x;
    private double y;

    Finger(Page page) {
        screen = page.context().newCDPSession(page);
    }

    Finger down(Locator target) {
        target.scrollIntoViewIfNeeded();
        BoundingBox box = target.boundingBox();
        x = box.x + box.width / 2;
        y = box.y + box.height / 2;
        send("touchStart", point());
        return this;
    }

    Finger moveTo(Locator target) {
        BoundingBox box = target.boundingBox();
        return moveTo(box.x + box.width / 2, box.y + box.height / 2);
    }

    Finger moveTo(double toX, double toY) {
        for (int left = MOVES; left > 0; left--) {
            x += (toX - x) / left;
            y += (toY - y) / left;
            send("touchMove", point());
        }
        return this;
    }

    void up() {
        send("touchEnd", "");
    }

    private String point() {
        return "{x: " + x + ", y: " + y + "}";
    }

    private void send(String type, String points) {
        JsonObject event = JsonParser.parseString("{type: " + type + ", touchPoints: [" + points + "]}")
                .getAsJsonObject();
        screen.send("Input.dispatchTouchEvent", event);
    }
}
