package org.whydoku.app.command.search;

import java.util.Locale;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.Engine;
import org.whydoku.engine.select.Backdoors;
import org.whydoku.engine.select.Surveyor;
import org.whydoku.engine.technique.Profile;
import org.whydoku.search.Cancellation;
import picocli.CommandLine.Option;

/** The options of {@code diagnose} that add the backdoors, as a mixin. Only they need the techniques. */
final class BackdoorOptions {
    private record Setup(Engine engine, Profile profile, Locale locale) {}

    @Option(names = "--backdoors", description = "List each placement after which singles finish.")
    private boolean wanted;

    @Option(
            names = "--finish-with",
            paramLabel = "PROFILE",
            description = "The techniques that finish after a backdoor, such as basics (default: singles).")
    private @Nullable String finishing;

    private @Nullable Setup setup;

    void prepare(Context context) {
        if (wanted) {
            Engine engine = context.newEngine();
            setup = new Setup(
                    engine, engine.techniques().profile(finishing == null ? "singles" : finishing), context.locale());
        } else if (finishing != null) {
            throw new UsageException("--finish-with needs --backdoors");
        }
    }

    /** Returns what adds a position's backdoors to its diagnosis, on one thread. */
    BiFunction<String, Position, String> adder(boolean json, Cancellation cancellation) {
        Setup shared = setup;
        if (shared == null) {
            return (diagnosis, position) -> diagnosis;
        }
        Surveyor surveyor = new Surveyor(shared.engine, cancellation);
        return (diagnosis, position) -> {
            Backdoors backdoors = new Backdoors(position, shared.profile, surveyor);
            return json
                    ? JsonObjects.extended(diagnosis, backdoors::write)
                    : diagnosis + "\n" + backdoors.text(shared.locale);
        };
    }
}
