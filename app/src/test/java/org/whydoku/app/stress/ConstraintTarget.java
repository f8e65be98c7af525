package org.whydoku.app.stress;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.whydoku.api.grid.Position;
import org.whydoku.app.web.Api;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** Clues in JSON, with their definitions and without, in ISS's notation and in killer strings; and the search on them. */
final class ConstraintTarget implements Target {
    private static final ReadOptions UNCHECKED = new ReadOptions(null, null, List.of(), Map.of("check", "none"));
    private static final long PATIENCE = 20;

    private final Counter counter = new Counter(new Cancellation());

    @Override
    public List<String> seeds() {
        List<String> seeds = new ArrayList<>(Seeds.samples("constraints.txt"));
        for (String json : Seeds.written(Seeds.constrained(), List.of("json"))) {
            seeds.add(json);
            seeds.add(withoutDefinitions(json));
        }
        return seeds;
    }

    @Override
    public void feed(byte[] input) {
        for (Position position : Expect.readable(input, UNCHECKED)) {
            if (counter.count(position.geometry(), Counter.candidatesOf(position), 1, PATIENCE) == 1) {
                Expect.that(position.geometry().meetsConstraints(counter.solution()), "a solution breaks a rule");
            }
        }
    }

    private static String withoutDefinitions(String json) {
        JsonNode position = Api.parse(json);
        position.findParents("definition").forEach(clue -> ((ObjectNode) clue).remove("definition"));
        return position.toString();
    }
}
