package org.whydoku.engine.guard;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;

/**
 * A board as one untrusted plugin sees it. What the plugin shares stays here, so an abandoned thread writes to nothing
 * that the solver uses. Outside a search, or once evicted, each call throws, which ends most endless loops after all.
 */
public final class GuestBoard implements Board {
    private static final class Guests {
        final Map<String, GuestBoard> byPlugin = new HashMap<>();
    }

    private final Board board;
    private final Map<String, GuestBoard> guests;
    private final Map<Class<?>, Object> shared = new HashMap<>();
    private volatile boolean trespassed;
    private volatile Lease lease = new Lease(() -> {});

    private GuestBoard(Board board, Map<String, GuestBoard> guests) {
        this.board = board;
        this.guests = guests;
    }

    /** Returns the one view of a board that all strategies of a plugin get. */
    public static GuestBoard of(Board board, String pluginId) {
        Map<String, GuestBoard> guests = board.shared(Guests.class, unused -> new Guests()).byPlugin;
        return guests.computeIfAbsent(pluginId, unused -> new GuestBoard(board, guests));
    }

    /** Runs one search under a {@link Watch}, with a sink that is dead once the search returns. */
    public void search(Findings findings, BiConsumer<Board, Findings> search) throws Throwable {
        if (trespassed) {
            throw new PluginFailedException("used the board or its findings after its search had returned");
        }
        Lease current = new Lease(() -> trespassed = true);
        lease = current;
        Watch.inPlugin(() -> current.during(() -> {
            search.accept(this, new GuestFindings(findings, current));
            return null;
        }));
    }

    /** Turns away all later calls. Only the board's own thread may call it. */
    public void evict() {
        lease.revoke();
        guests.values().remove(this);
    }

    @Override
    public Geometry geometry() {
        return admit(board).geometry();
    }

    @Override
    public int value(int cell) {
        return admit(board).value(cell);
    }

    @Override
    public int candidates(int cell) {
        return admit(board).candidates(cell);
    }

    @Override
    public int positions(int house, int digit) {
        return admit(board).positions(house, digit);
    }

    @Override
    public int missing(int house) {
        return admit(board).missing(house);
    }

    @Override
    public int nextLoneCell(int from) {
        return admit(board).nextLoneCell(from);
    }

    @Override
    public int loneDigits(int house) {
        return admit(board).loneDigits(house);
    }

    @Override
    public boolean isGiven(int cell) {
        return admit(board).isGiven(cell);
    }

    @Override
    public int givenCandidates(int cell) {
        return admit(board).givenCandidates(cell);
    }

    @Override
    public int witnessed(int cell) {
        return admit(board).witnessed(cell);
    }

    @Override
    public long revision() {
        return admit(board).revision();
    }

    @Override
    public <T> T shared(Class<T> type, Function<Board, T> factory) {
        // Not computeIfAbsent: a factory may ask for other shared objects.
        Object known = admit(shared).get(type);
        if (known == null) {
            known = factory.apply(this);
            shared.put(type, known);
        }
        return type.cast(known);
    }

    private <T> T admit(T hosts) {
        lease.require();
        return hosts;
    }
}
