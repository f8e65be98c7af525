package org.whydoku.engine.guard;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;

/** The sink and the builder of one search by an untrusted strategy. Both are dead once their lease has ended. */
final class GuestFindings implements Findings {
    private final Findings findings;
    private final Lease lease;
    private @Nullable StepBuilder started;
    private @Nullable StepBuilder fenced;

    GuestFindings(Findings findings, Lease lease) {
        this.findings = findings;
        this.lease = lease;
    }

    @Override
    public StepBuilder step() {
        synchronized (lease) {
            lease.require();
            started = findings.step();
            if (fenced == null) {
                fenced = (StepBuilder) HostFence.proxy(this::build, StepBuilder.class);
            }
            return fenced;
        }
    }

    @Override
    public boolean wantsAll() {
        lease.require();
        return findings.wantsAll();
    }

    @Override
    public boolean spend(long units) {
        if (lease.isHeldHere()) {
            return findings.spend(units);
        }
        synchronized (lease) {
            lease.require();
            return findings.spend(units);
        }
    }

    private @Nullable Object build(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
            throws Throwable {
        Object result = lease.use(() -> HostFence.call(requireNonNull(started), method, arguments));
        return result instanceof StepBuilder ? proxy : result;
    }
}
