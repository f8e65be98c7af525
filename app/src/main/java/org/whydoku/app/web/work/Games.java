package org.whydoku.app.web.work;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.whydoku.api.grid.Position;
import org.whydoku.app.web.view.EngineText;
import org.whydoku.app.web.view.GameView;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.app.web.view.Words;
import org.whydoku.game.Game;
import org.whydoku.game.GameIndex;
import org.whydoku.game.Workspace;
import org.whydoku.home.Home;

/** The workspace as requests see it: a game that is missing is refused, and trouble with files is kept for the page. */
public final class Games {
    private final Workspace workspace;
    private final GameIndex index;
    private final Consumer<String> warnings;
    private final Set<Workspace.Trouble> known = ConcurrentHashMap.newKeySet();
    private final Queue<Workspace.Trouble> untold = new ConcurrentLinkedQueue<>();

    /** Some saved games, how many match in all, and what has gone wrong with files since the last such list. */
    public record Overview(List<GameView.Summary> games, int total, List<String> warnings) {}

    public Games(Home home, Consumer<String> warnings) {
        this.warnings = warnings;
        workspace = new Workspace(home, this::note);
        index = new GameIndex(workspace);
        workspace.clearDrafts();
    }

    /** Adds a game; with {@code reuse}, only if the very same is not saved already. */
    public Workspace.Saved add(Game game, boolean reuse) {
        return reuse ? workspace.addOnce(game) : workspace.add(game);
    }

    public Workspace.Saved get(String id) {
        return workspace.find(id).orElseThrow(Games::missing);
    }

    public Workspace.Saved change(String id, UnaryOperator<Game> change) {
        return workspace.change(id, change).orElseThrow(Games::missing);
    }

    public void delete(String id) throws IOException {
        workspace.delete(id);
    }

    public Overview overview(String search, int offset, int limit, Locale locale) {
        GameIndex.Page page = index.find(search, offset, limit);

        List<String> told = new ArrayList<>();
        for (Workspace.Trouble trouble = untold.poll(); trouble != null; trouble = untold.poll()) {
            told.add(describe(trouble, locale));
        }
        return new Overview(page.games().stream().map(GameView.Summary::of).toList(), page.total(), told);
    }

    public Map<Position, GameIndex.Listing> played(List<Position> puzzles) {
        return index.latestOf(puzzles);
    }

    private void note(Workspace.Trouble trouble) {
        if (known.add(trouble)) {
            untold.add(trouble);
            warnings.accept(describe(trouble, Locale.ENGLISH));
        }
    }

    private static String describe(Workspace.Trouble trouble, Locale locale) {
        Path keptAs = trouble.keptAs();
        String file = trouble.file().toString();
        String cause = EngineText.inLanguage(trouble.cause(), locale);
        return keptAs == null
                ? Words.get(locale, "file.unread", file, cause)
                : Words.get(locale, "file.damaged", file, cause, String.valueOf(keptAs.getFileName()));
    }

    private static Refusal missing() {
        return new Refusal(404, "no-game");
    }
}
