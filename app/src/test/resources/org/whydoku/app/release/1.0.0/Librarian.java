import java.nio.file.Path;
import java.util.*;
import org.whydoku.api.grid.*;
import org.whydoku.api.strategy.*;
import org.whydoku.app.host.*;
import org.whydoku.checker.*;
import org.whydoku.engine.*;
import org.whydoku.engine.catalogue.*;
import org.whydoku.engine.io.*;
import org.whydoku.engine.solve.*;
import org.whydoku.engine.trace.*;
import org.whydoku.search.*;

/** The source of librarian.jar: it does all that the library's manual of release 1.0.0 names. */
public class Librarian {
    static final String PUZZLE = ".67...2...8.2.4..3.3...6..8..2....4........7....4.8....9..6.....5.9....28..3.5.94";

    public static void main(String[] arguments) {
        try (Host host = Host.load(Path.of(arguments[0], "plugins"))) {
            Engine engine = new Engine(host.catalogue(), fault -> System.out.println(fault.message()));
            Position puzzle = new PuzzleReader(host.catalogue()).first(PUZZLE, ReadOptions.DETECT).puzzle().position();
            Solver solver = engine.solver(engine.techniques().profile("singles"), new Cancellation());
            int[] heard = {0};
            solver.listen((number, step, board) -> heard[0] = number + board.emptyCells());
            Trace trace = solver.explain(puzzle, false);
            String ending = switch (trace.status()) {
                case SOLVED -> "solved";
                case STUCK, CONTRADICTION, PARTIAL -> "unsolved";
            };
            System.out.println(ending + " in " + trace.steps().size() + ", heard " + heard[0]);
            System.out.println(engine.narrator(Locale.GERMAN).report(trace).end().valuesText());

            Step hint = solver.hint(puzzle).steps().get(0);
            Role role = hint.roles().get(0);
            Step copy = new Step(hint.source(), hint.placements(), hint.eliminations(), hint.claims(),
                    List.of(new Role("mine", role.cells(), role.candidates(), role.houses(), 0, OptionalInt.empty())),
                    "", null, "");
            Verdict verdict = Checker.of(puzzle, () -> true)
                    .check(copy.placements().toArray(), copy.eliminations().toArray(), copy.claims());
            System.out.println(copy.conclusion(puzzle.geometry()) + " " + verdict.kind());
            Trace own = new Trace(puzzle, List.of(copy), Status.PARTIAL, Solutions.ONE, List.of(),
                    new Heading("Mine", "", "", Map.of()), null);
            System.out.println(engine.narrator(Locale.ENGLISH).report(own).title());

            System.out.println(solver.allSteps(puzzle).hints().size() + " hints");
            System.out.println(solver.why(puzzle, Fact.parse("r1c1=1", puzzle.geometry())).answer().kind());
            System.out.println(solver.rate("se", puzzle, Map.of()).text());
            System.out.println(engine.solver().rated(trace).heading().ratings());
            Census census = solver.census(puzzle);
            System.out.println(census.puzzleHasOneSolution() + " " + census.solutions().count());
            System.out.println(new Counter(new Cancellation()).count(Position.parse(".".repeat(16)), 1000));
        }
        Engine idle = new Engine(Catalogue.of("mine", List.of(Idle::new)), fault -> {});
        System.out.println(idle.solver().explain(Position.parse(PUZZLE), false).status());
    }

    static class Idle implements Strategy {
        public Technique technique() {
            return Technique.builder("idle", Level.EASY, 1).build();
        }

        public void find(Board board, Findings findings) {}
    }
}
