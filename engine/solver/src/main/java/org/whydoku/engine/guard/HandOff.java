package org.whydoku.engine.guard;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Decides on which thread a solve runs. Handing it to another is what lets the host survive a strategy that hangs. */
public interface HandOff {
    /** Solves on the caller's thread, for strategies that are all trusted. */
    HandOff NONE = new HandOff() {
        @Override
        public <T> T solve(Supplier<T> solve, Consumer<Watch.AbandonedException> onHang) {
            return solve.get();
        }
    };

    /** Hands the whole solve to a watched thread, where each call of a strategy then costs next to nothing. */
    HandOff WATCHED = new WatchedHandOff();

    /**
     * Returns what the solve returns, and throws what it throws. If a strategy hangs, {@code onHang} must switch it off,
     * and the solve begins again.
     */
    <T> T solve(Supplier<T> solve, Consumer<Watch.AbandonedException> onHang);
}
