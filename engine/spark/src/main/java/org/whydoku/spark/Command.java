package org.whydoku.spark;

import java.io.Serializable;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Purpose;
import org.whydoku.engine.catalogue.Scales;
import org.whydoku.engine.generate.ClueRange;
import org.whydoku.engine.generate.Order;
import org.whydoku.engine.generate.PuzzleMaker;
import org.whydoku.engine.generate.RatingBand;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.select.Criteria;
import org.whydoku.engine.select.Isomorphs;
import org.whydoku.engine.select.SortKey;
import org.whydoku.engine.select.Surveyor;

/** What is done to each record. It travels to the executors, where each task makes a worker of it. */
record Command(Arguments arguments, Plugins plugins) implements Serializable {
    /** Answers the record on a line, or makes the puzzle with that number. */
    interface Worker {
        Answer answer(long line, @Nullable String record);
    }

    /** Throws an {@link IllegalArgumentException} if the options are wrong, which the driver finds out first. */
    Worker newWorker() {
        Answerer answerer = new Answerer(plugins);
        Duration timeout = arguments.timeout();
        // A count tells as much as the reader's search for a missing rule.
        Map<String, String> settings = arguments.command().equals("count") ? Map.of("check", "none") : Map.of();
        ReadOptions options =
                new ReadOptions(arguments.get("from"), arguments.get("boxes"), arguments.list("rules"), settings);
        if (arguments.generates()) {
            LongFunction<Answer> maker = maker(answerer, options);
            return (line, record) -> answerer.attempt(timeout, () -> maker.apply(line));
        }
        // Opening refuses a format that is not loaded.
        new PuzzleReader(answerer.engine.catalogue()).open("", options);
        BiFunction<Puzzle, String, Answer> work = work(answerer);
        return (line, record) ->
                answerer.answer(record, options, timeout, puzzle -> work.apply(puzzle, String.valueOf(record)));
    }

    private BiFunction<Puzzle, String, Answer> work(Answerer answerer) {
        return switch (arguments.command()) {
            case "rate" -> rater(answerer);
            case "count" -> {
                long limit = arguments.number("limit", 1000, 1);
                yield (puzzle, record) -> answerer.count(puzzle.position(), limit);
            }
            case "explain" -> {
                Narrator narrator = answerer.narrator(arguments.oneOf("lang", "en", "en", "de"));
                yield (puzzle, record) -> answerer.explain(puzzle, !arguments.has("no-guess"), narrator);
            }
            default -> selector(answerer);
        };
    }

    private BiFunction<Puzzle, String, Answer> rater(Answerer answerer) {
        String named = arguments.get("scale");
        String scale = named == null ? Scales.require(Purpose.RANGE, answerer.engine.catalogue()) : named;
        Scales.require(scale, answerer.engine.catalogue());
        return (puzzle, record) -> answerer.rate(puzzle.position(), scale);
    }

    private BiFunction<Puzzle, String, Answer> selector(Answerer answerer) {
        Map<String, String> asked = new HashMap<>();
        Criteria.NAMES.stream().filter(arguments::has).forEach(name -> asked.put(name, arguments.get(name, "")));
        Criteria criteria = new Criteria(asked, answerer.engine);
        Surveyor surveyor = new Surveyor(answerer.engine, answerer.cancellation);
        String sort = arguments.get("sort");
        if (sort == null && arguments.has("reverse")) {
            throw new IllegalArgumentException("--reverse needs --sort");
        }
        SortKey sortKey = sort == null ? null : SortKey.named(sort, /* falling= */ false, answerer.engine);
        return (puzzle, record) -> {
            Position position = puzzle.position();
            if (!criteria.areMetBy(position, surveyor)) {
                return Answer.LEFT_OUT;
            }
            return Answer.keyed(
                    record,
                    sortKey == null ? null : sortKey.of(position, surveyor),
                    arguments.has("unique") ? Isomorphs.keyOf(position).toString() : null);
        };
    }

    private LongFunction<Answer> maker(Answerer answerer, ReadOptions options) {
        String rating = arguments.get("rating");
        String clues = arguments.get("clues");
        Order order = Order.builder(options.applyTo(Geometry.of((int) Math.min(999, arguments.number("size", 9, 1)))))
                .level(arguments.get("level"))
                .rating(rating == null ? null : RatingBand.parse(rating))
                .clues(clues == null ? ClueRange.ANY : ClueRange.parse(clues))
                .symmetry(arguments.get("symmetry"))
                .minimal(arguments.has("minimal"))
                .technique(arguments.get("technique"), /* required= */ false)
                .build();
        PuzzleMaker maker = new PuzzleMaker(order, answerer.engine.catalogue(), answerer.solver.services());
        if (!arguments.has("seed")) {
            throw new IllegalArgumentException("generate needs --seed, so that all tasks and a resumed run agree");
        }
        long seed = arguments.number("seed", 0, Long.MIN_VALUE);
        return line -> {
            String puzzle = maker.make(seed, line - 1).givensText();
            return Answer.keyed(puzzle, null, puzzle);
        };
    }
}
