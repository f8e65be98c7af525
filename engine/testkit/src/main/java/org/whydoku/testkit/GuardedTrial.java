package org.whydoku.testkit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.guard.Guard;
import org.whydoku.engine.guard.PluginFailedException;
import org.whydoku.engine.guard.Watch;
import org.whydoku.testkit.Problem.Kind;

/** What the trials of formats, exporters, generators and scales share: each use gets a new guard, as a new run would. */
final class GuardedTrial {
    /** A use of the extension, which comes first in the engine's catalogue. */
    interface Use<R> {
        R of(Engine engine) throws IOException;
    }

    final Tally tally;
    private final Offer<?> offer;
    private final List<Offer<?>> beside;

    GuardedTrial(Tally tally, Offer<?> offer, List<Offer<?>> beside) {
        this.tally = tally;
        this.offer = offer;
        this.beside = beside;
    }

    /** Counts a case, and runs it twice: the results must be equal. Returns nothing if it was refused or failed. */
    <R> Optional<R> twice(@Nullable Position position, Use<R> use) {
        if (tally.isOver()) {
            return Optional.empty();
        }
        long start = System.nanoTime();
        Optional<R> first = once(position, use);
        tally.count(System.nanoTime() - start, first.isPresent(), 0);
        first.ifPresent(result -> again(position, use, result));
        return first;
    }

    /** Runs a use again, which must give what it gave before. */
    <R> void again(@Nullable Position position, Use<R> use, R before) {
        if (once(position, use).filter(result -> !result.equals(before)).isPresent()) {
            tally.add(new Problem(Kind.NOT_DETERMINISTIC, "is not deterministic: two runs differ", position));
        }
    }

    <R> Optional<R> once(@Nullable Position position, Use<R> use) {
        Witness witness = new Witness(position);
        try {
            if (tally.isOver()) {
                return Optional.empty();
            }
            List<Offer<?>> offers = new ArrayList<>(beside);
            offers.add(0, Guard.around(offer, tally.name(), witness));
            R result = use.of(new Engine(new Catalogue(offers), fault -> {}, null));
            return witness.sawFailure ? Optional.empty() : Optional.of(result);
        } catch (IllegalArgumentException | CancellationException refusedOrWitnessed) {
            return Optional.empty();
        } catch (IOException | ReflectiveOperationException | RuntimeException e) {
            witness.failed(e.getCause() == null ? e : e.getCause());
            return Optional.empty();
        }
    }

    void wrong(String what, @Nullable Position position) {
        tally.add(new Problem(Kind.WRONG_RESULT, what, position));
    }

    private final class Witness implements Guard.Listener {
        private final @Nullable Position position;
        private boolean sawFailure;

        Witness(@Nullable Position position) {
            this.position = position;
        }

        @Override
        public void switchedOff(String message) {}

        @Override
        public void failed(Throwable thrown) {
            sawFailure = true;
            Kind kind = thrown instanceof Watch.AbandonedException ? Kind.NEVER_RETURNED : Kind.THREW;
            tally.add(new Problem(kind, PluginFailedException.describe(thrown), position));
        }
    }
}
