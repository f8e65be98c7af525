package org.whydoku.engine;

import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.find.Fault;
import org.whydoku.engine.find.Faults;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.search.Cancellation;

/** One run over a catalogue of plugins. All threads may share it, each with a {@link Solver} of its own. */
public final class Engine {
    private final Catalogue catalogue;
    private final Techniques techniques;
    private final Faults faults;
    private final @Nullable Narrator logNarrator;

    /** {@code onFault} hears of each strategy that misbehaves and is switched off for as long as this engine lives. */
    public Engine(Catalogue catalogue, Consumer<Fault> onFault) {
        this(catalogue, onFault, Locale.ENGLISH);
    }

    /** Takes the language of the log of deductions, or null for no log, which spares starting Log4j. */
    public Engine(Catalogue catalogue, Consumer<Fault> onFault, @Nullable Locale logLanguage) {
        this.catalogue = catalogue;
        this.techniques = new Techniques(catalogue);
        this.faults = new Faults(onFault);
        this.logNarrator = logLanguage == null ? null : new Narrator(techniques, logLanguage);
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    public Techniques techniques() {
        return techniques;
    }

    public Faults faults() {
        return faults;
    }

    /** Returns a solver with the default profile and no time limit. */
    public Solver solver() {
        return solver(new Cancellation());
    }

    /** Returns a solver with the default profile. */
    public Solver solver(Cancellation cancellation) {
        return solver(techniques.profile(Techniques.DEFAULT_PROFILE), cancellation);
    }

    public Solver solver(Profile profile, Cancellation cancellation) {
        Solver solver = new Solver(catalogue, techniques, profile, faults, cancellation);
        if (logNarrator != null) {
            solver.logWith(logNarrator);
        }
        return solver;
    }

    /** Returns what puts steps into words: in German for that language, else in English. Keep it; threads may share it. */
    public Narrator narrator(Locale locale) {
        return new Narrator(techniques, locale);
    }
}
