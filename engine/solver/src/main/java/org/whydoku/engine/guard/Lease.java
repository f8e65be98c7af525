package org.whydoku.engine.guard;

import org.jspecify.annotations.Nullable;

/** The time in which a plugin may use what a call handed it: until that call returns, and on any of its threads. */
final class Lease {
    private final Runnable onTrespass;
    private volatile @Nullable Thread holder;
    private volatile boolean revoked;

    /** {@code onTrespass} hears of each use after the call, on the plugin's thread. */
    Lease(Runnable onTrespass) {
        this.onTrespass = onTrespass;
    }

    /** Makes the call, and ends the lease as soon as no other thread of the plugin is inside the host. */
    @Nullable
    Object during(Watch.Call call) throws Throwable {
        holder = Thread.currentThread();
        try {
            return call.run();
        } finally {
            synchronized (this) {
                holder = null;
            }
        }
    }

    /** Ends the lease for good, though the call has not returned. */
    void revoke() {
        revoked = true;
    }

    /** Returns whether a call is under way. */
    boolean isHeld() {
        return holder != null;
    }

    /** Returns whether this is the thread that makes the call, which cannot race with the call's end. */
    @SuppressWarnings("ReferenceEquality")
    boolean isHeldHere() {
        return holder == Thread.currentThread() && !revoked;
    }

    /** Runs the host's code for the plugin, or throws if the lease has ended. */
    @Nullable
    Object use(Watch.Call hosts) throws Throwable {
        if (isHeldHere()) {
            return hosts.run();
        }
        synchronized (this) {
            require();
            return hosts.run();
        }
    }

    void require() {
        if (holder == null || revoked) {
            onTrespass.run();
            throw new IllegalStateException("what a call hands a plugin cannot be used once that call has ended");
        }
    }
}
