package veteran;

import java.io.*;
import java.util.*;
import java.util.random.RandomGenerator;
import org.pf4j.Extension;
import org.whydoku.api.export.*;
import org.whydoku.api.format.*;
import org.whydoku.api.generate.*;
import org.whydoku.api.grid.*;
import org.whydoku.api.proof.*;
import org.whydoku.api.rating.*;
import org.whydoku.api.service.*;
import org.whydoku.api.strategy.*;

/** The source of veteran.jar: one extension for each point of API 1.0.0, imported with wildcards. */
public final class Veteran {
    public abstract static class Named {
        public String id() {
            return "veteran";
        }

        public String description() {
            return "Built against release 1.0.0";
        }
    }

    @Extension
    public static final class LastCandidate implements Strategy {
        public Technique technique() {
            return Technique.builder("veteran", Level.EASY, 1).rank(-1).build();
        }

        public void find(Board board, Findings findings) {
            for (int cell = 0; cell < board.geometry().cellCount() && findings.spend(1); cell++) {
                if (board.value(cell) == 0 && Digits.count(board.candidates(cell)) == 1) {
                    int digit = Digits.first(board.candidates(cell));
                    Proof proof = Proof.cover(new int[] {Truth.ofCell(cell)}, new int[0]);
                    StepBuilder step = findings.step().markCell("cell", cell).place(cell, digit);
                    if (!step.claim(Claim.holds(Candidate.of(cell, digit), proof)).report()) {
                        return;
                    }
                }
            }
        }
    }

    @Extension
    public static final class Tagged extends Named implements PuzzleFormat {
        public boolean reads() {
            return true;
        }

        public boolean writes() {
            return true;
        }

        public boolean recognizes(Input input) throws IOException {
            return String.valueOf(input.peek(0)).startsWith("veteran:");
        }

        public Parser parser(Input input) {
            return () -> {
                input.found(input.lineNumber(0), Puzzle.of(Position.parse(input.peek(0).substring(8))));
                input.skip(1);
                return false;
            };
        }

        public Printer printer(Output output) {
            return puzzle -> output.print("veteran:" + puzzle.position().givensText() + "\n");
        }
    }

    @Extension
    public static final class Tally extends Named implements TraceExporter {
        public String fileExtension() {
            return "txt";
        }

        public String mediaType() {
            return "text/plain";
        }

        public void export(List<Report> reports, Map<String, String> options, OutputStream out) throws IOException {
            for (Report report : reports) {
                int placed = 0;
                for (ReportStep step : report.steps()) {
                    placed += step.picture().placements().length;
                }
                out.write((report.status() + ", " + placed + " placed\n").getBytes("UTF-8"));
            }
        }
    }

    @Extension
    public static final class OneHole extends Named implements Generator {
        public Optional<Position> attempt(Request request, RandomGenerator random, Services services) {
            Geometry grid = request.geometry();
            int[] candidates = new int[grid.cellCount()];
            Arrays.fill(candidates, Digits.all(grid.size()));
            services.counter().sample(grid, candidates, random.nextLong(), 10_000);
            int[] solution = services.counter().solution();
            Position.Builder puzzle = Position.builder(grid);
            for (int cell = 0; cell < solution.length; cell++) {
                if (cell != solution.length / 2) {
                    puzzle.given(cell, solution[cell]);
                }
            }
            return Optional.of(puzzle.build());
        }
    }

    @Extension
    public static final class Length extends Named implements RatingScale {
        public Rating rate(Position position, Map<String, String> options, Services services) {
            LogicPath path = services.path(position, services.profile());
            int steps = path.steps().size();
            String text = steps + " steps to " + path.positionBefore(steps).valuesText();
            return new Rating(steps, text, Map.of("steps", steps), Map.of());
        }
    }
}
