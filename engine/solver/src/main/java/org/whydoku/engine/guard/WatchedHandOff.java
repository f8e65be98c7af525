package org.whydoku.engine.guard;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs a solve under one {@link Watch}. */
final class WatchedHandOff implements HandOff {
    @Override
    @SuppressWarnings("unchecked") // The watch returns what the solve does.
    public <T> T solve(Supplier<T> solve, Consumer<Watch.AbandonedException> onHang) {
        if (Watch.isHosting()) {
            return solve.get();
        }
        while (true) {
            try {
                return (T) requireNonNull(Watch.host(Watch.patience(), solve::get));
            } catch (Watch.AbandonedException hang) {
                onHang.accept(hang);
            } catch (RuntimeException | Error failure) {
                throw failure;
            } catch (Throwable undeclared) {
                throw new IllegalStateException(undeclared);
            }
        }
    }
}
