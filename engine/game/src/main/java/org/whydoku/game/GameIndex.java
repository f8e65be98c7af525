package org.whydoku.game;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;

/** Lists and searches the games of a workspace. It reads a file when it is first needed, and again once it has changed. */
public final class GameIndex {
    private final Workspace workspace;
    private final Map<Workspace.Version, Listing> known = new ConcurrentHashMap<>();

    /**
     * A game in a list.
     *
     * @param words all that the user has written in it, and its clues, in lower case
     */
    public record Listing(
            String id, String title, int size, String givens, String values, Instant changed, String words) {}

    /** Some of the games that match, the latest first, and how many match in all. */
    public record Page(List<Listing> games, int total) {}

    public GameIndex(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Finds the games whose title, notes, checkpoints, size or clues hold every word of the search. */
    public Page find(String search, int offset, int limit) {
        List<String> wanted = List.of(folded(search).strip().split("\\s+"));
        List<Workspace.Version> versions = workspace.versions();
        known.keySet().retainAll(new HashSet<>(versions));
        List<Listing> games = new ArrayList<>();
        int total = 0;
        for (Workspace.Version version : versions) {
            if (search.isBlank() && games.size() == limit) {
                total++;
                continue;
            }
            Listing listing = listing(version);
            if (listing != null && wanted.stream().allMatch(listing.words()::contains)) {
                if (total >= offset && games.size() < limit) {
                    games.add(listing);
                }
                total++;
            }
        }
        return new Page(games, total);
    }

    /** Returns the latest game of each of these puzzles that has one. */
    public Map<Position, Listing> latestOf(List<Position> puzzles) {
        List<String> givens = puzzles.stream().map(Position::givensText).toList();
        Map<Position, Listing> latest = new HashMap<>();
        for (Listing listing : find("", 0, Integer.MAX_VALUE).games()) {
            if (givens.contains(listing.givens())) {
                workspace
                        .find(listing.id())
                        .ifPresent(saved -> latest.putIfAbsent(saved.game().puzzle(), listing));
            }
        }
        return latest;
    }

    private @Nullable Listing listing(Workspace.Version version) {
        if (!known.containsKey(version)) {
            workspace.find(version.id()).ifPresent(saved -> known.put(version, listingOf(saved)));
        }
        return known.get(version);
    }

    private static Listing listingOf(Workspace.Saved saved) {
        Game game = saved.game();
        Position position = game.position();
        int size = position.geometry().size();
        String givens = position.givensText();
        List<String> words = new ArrayList<>(
                List.of(game.title(), game.note(), size + "x" + size, givens, givens.replace('.', '0')));
        words.addAll(game.notes().byKey().values());
        game.history().nodes().forEach(node -> words.add(node.checkpoint()));
        return new Listing(
                saved.id(),
                game.title(),
                size,
                givens,
                position.valuesText(),
                saved.changed(),
                folded(String.join(" ", words)));
    }

    private static String folded(String text) {
        return text.toLowerCase(Locale.ROOT).replace('×', 'x');
    }
}
