package org.whydoku.app.web.route;

import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import org.whydoku.api.grid.Position;
import org.whydoku.app.log.Logging;
import org.whydoku.app.web.view.GameView;
import org.whydoku.app.web.work.Analyses;
import org.whydoku.app.web.work.Explanation;
import org.whydoku.app.web.work.Job;
import org.whydoku.app.web.work.Jobs;
import org.whydoku.app.web.work.Tools;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.game.Game;
import org.whydoku.game.Workspace;

/** Plays a few hints for no one while the browser opens, so that the user's first do not wait for Java to load them. */
public final class WarmUp {
    private static final String PUZZLE =
            ".67...2...8.2.4..3.3...6..8..2....4........7....4.8....9..6.....5.9....28..3.5.94";
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private WarmUp() {}

    /** Stores nothing, and is left out where its hints would stand in the user's log. */
    public static void play(Tools tools) throws InterruptedException {
        try {
            if (!Logging.isOn()) {
                playHints(tools);
            }
        } catch (RuntimeException failure) {
            // It must not end the server. A request that meets the same fault reports it.
        }
    }

    private static void playHints(Tools tools) throws InterruptedException {
        Game game = Game.of(Position.parse(PUZZLE), "");
        try (Jobs jobs = new Jobs(warning -> {})) {
            for (boolean marks : new boolean[] {true, false}) {
                Workspace.Saved saved = new Workspace.Saved("", game, Instant.now(), "");
                int node = game.history().current();
                JsonValue request = JsonValue.parse("{\"kind\": \"hint\", \"marks\": " + marks + "}");
                Job job = jobs.start(new Analyses(saved, node, tools, jobs).plan(request));
                Exchange.toJson(job.await(PATIENCE, Locale.ENGLISH));
                if (job.result() instanceof Explanation hint && hint.size() > 0) {
                    Exchange.toJson(hint.step(1, Locale.ENGLISH));
                    game = game.after(node, hint.playing(1));
                }
                Exchange.toJson(GameView.of(saved));
            }
        }
    }
}
