package org.whydoku.engine.guard;

import org.jspecify.annotations.Nullable;
import org.whydoku.api.service.Services;

/**
 * Gives each call of one extension its {@link Lease}. A call that hands over the same {@link Services} as the one before
 * renews that call's lease, so a scale or a generator may keep them, and what it got from them, for its later calls.
 */
final class Leases {
    private @Nullable Services latestServices;
    private Lease latest = unheard();

    @SuppressWarnings("ReferenceEquality")
    synchronized Lease forCall(Object[] arguments) {
        // A call within a call needs a lease of its own, or its end would end the outer one's.
        if (arguments.length == 0
                || !(arguments[arguments.length - 1] instanceof Services services)
                || latest.isHeld()) {
            return unheard();
        }
        if (services != latestServices) {
            latestServices = services;
            latest = unheard();
        }
        return latest;
    }

    private static Lease unheard() {
        return new Lease(() -> {});
    }
}
