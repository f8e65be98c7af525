package org.whydoku.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.Engine;
import org.whydoku.engine.generate.Drill;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.trace.Hints;
import org.whydoku.search.Cancellation;

/** What is special about a game that was made to practise a technique. */
public final class PracticeGames {
    private PracticeGames() {}

    /** Returns a new game with the steps that led to its position as its progress, in place of the user's own moves. */
    public static Game withLead(Game game, Engine engine, Cancellation cancellation) {
        return practised(game, engine)
                .flatMap(technique -> Drill.leadTo(game.position(), engine, technique.id(), cancellation))
                .filter(lead -> !lead.isEmpty())
                .map(lead -> game.withHistory(History.EMPTY.after(History.ROOT, Action.of(Action.Kind.IMPORT, lead))))
                .orElse(game);
    }

    /** Returns a step of the practised technique, whatever the profile: at the start, and later when the basics stall. */
    public static Optional<Hints> hint(Game game, Position position, Engine engine, Cancellation cancellation) {
        return practised(game, engine).flatMap(technique -> {
            List<String> ids = new ArrayList<>(List.of(technique.id()));
            if (!position.equals(game.line(game.firstNode()).position())) {
                engine.techniques().profile("basics").techniques().forEach(basic -> ids.add(basic.id()));
            }
            Hints hints =
                    engine.solver(engine.techniques().only(ids), cancellation).hint(position);
            return Optional.of(hints)
                    .filter(found -> found.steps().stream()
                            .anyMatch(step -> step.source().id().equals(technique.id())));
        });
    }

    private static Optional<LoadedTechnique> practised(Game game, Engine engine) {
        return engine.techniques().find(game.provenance().practice());
    }
}
