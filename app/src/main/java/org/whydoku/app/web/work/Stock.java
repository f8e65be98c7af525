package org.whydoku.app.web.work;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.generate.Order;
import org.whydoku.search.Cancellation;

/** Puzzles that one background thread makes ahead of time, of the kinds that were lately asked about. */
public final class Stock implements AutoCloseable {
    private static final int FULL_SHELF = 3;
    private static final int MAX_SHELVES = 40;
    private static final Duration FIRST_TRY = Duration.ofSeconds(1);
    /** Each try after a miss gets four times as long. Some kinds, such as those whose rules do not fit together, do not exist. */
    private static final int MAX_MISSES = 3;

    private final Toolbox toolbox;
    private final Map<Recipe, Shelf> shelves = new LinkedHashMap<>();
    private final Thread maker = Jobs.daemon(this::fillShelves, "whydoku-stock");
    private Cancellation making = new Cancellation();
    private boolean closed;

    private static final class Shelf {
        final Recipe recipe;
        final Queue<Recipe.Made> puzzles = new ArrayDeque<>();
        int misses;

        Shelf(Recipe recipe) {
            this.recipe = recipe;
        }
    }

    public Stock(Toolbox toolbox) {
        this.toolbox = toolbox;
    }

    public void start() {
        maker.start();
    }

    /** Returns how many puzzles of this shape are ready at each level, and sees to it that more are made. */
    public synchronized Map<String, Integer> ready(Recipe shape) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (Level level : Level.values()) {
            counts.put(
                    level.id(),
                    shape.levels().contains(level)
                            ? shelf(shape.withLevel(level)).puzzles.size()
                            : 0);
        }
        counts.put(
                Order.RANDOM,
                counts.values().stream().mapToInt(Integer::intValue).sum());
        return counts;
    }

    /** Returns a puzzle from the stock, or else makes one now. */
    public Recipe.Made take(Recipe recipe, Cancellation cancellation) {
        Recipe.Made ready = takeReady(recipe);
        return ready == null ? recipe.make(toolbox.current(), cancellation) : ready;
    }

    /** Tries again what could not be made, since the plugins have changed. */
    public synchronized void retry() {
        shelves.values().forEach(shelf -> shelf.misses = 0);
        notifyAll();
    }

    @Override
    public synchronized void close() {
        closed = true;
        making.cancel();
        notifyAll();
    }

    /** Returns a puzzle if one is ready, and refuses a kind that does not exist. */
    public synchronized Recipe.@Nullable Made takeReady(Recipe recipe) {
        recipe.requirePossible();
        if (recipe.technique() != null) {
            return null;
        }
        List<Shelf> suitable = new ArrayList<>(List.of(shelf(recipe)));
        if (recipe.level() == null) {
            suitable = new ArrayList<>(shelves.values());
            suitable.removeIf(shelf ->
                    shelf.puzzles.isEmpty() || !shelf.recipe.withLevel(null).equals(recipe));
            Collections.shuffle(suitable);
        }
        return suitable.isEmpty() ? null : suitable.get(0).puzzles.poll();
    }

    /** Returns a shelf, which is now the latest to have been asked for. */
    private synchronized Shelf shelf(Recipe recipe) {
        Shelf shelf = Objects.requireNonNullElseGet(shelves.remove(recipe), () -> new Shelf(recipe));
        shelves.put(recipe, shelf);
        if (shelves.size() > MAX_SHELVES) {
            shelves.remove(shelves.keySet().iterator().next());
        }
        notifyAll();
        return shelf;
    }

    private void fillShelves() {
        try {
            while (true) {
                Cancellation cancellation = new Cancellation();
                Shelf shelf = neediest(cancellation);
                if (shelf == null) {
                    return;
                }
                fill(shelf, cancellation);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void fill(Shelf shelf, Cancellation cancellation) {
        try {
            Recipe.Made made = shelf.recipe.make(toolbox.current(), cancellation);
            synchronized (this) {
                shelf.puzzles.add(made);
            }
        } catch (RuntimeException | LinkageError | OutOfMemoryError missed) {
            // Whoever asks for this kind makes it on the spot, and is told the reason then.
            synchronized (this) {
                shelf.misses++;
            }
        }
    }

    /** Waits for a shelf that wants filling, and gives the cancellation its time. Returns null once closed. */
    private synchronized @Nullable Shelf neediest(Cancellation cancellation) throws InterruptedException {
        while (!closed) {
            Optional<Shelf> found = shelves.values().stream()
                    .filter(shelf -> shelf.puzzles.size() < FULL_SHELF && shelf.misses < MAX_MISSES)
                    .min(Comparator.comparingInt(shelf -> shelf.misses + shelf.puzzles.size()));
            if (found.isPresent()) {
                making = cancellation;
                cancellation.allow(FIRST_TRY.multipliedBy(1L << (2 * found.get().misses)));
                return found.get();
            }
            wait();
        }
        return null;
    }
}
