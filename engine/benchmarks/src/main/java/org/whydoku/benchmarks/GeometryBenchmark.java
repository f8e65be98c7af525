package org.whydoku.benchmarks;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.whydoku.api.grid.Geometry;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** The learning kernel on other sizes and on variants. */
public class GeometryBenchmark extends Timed {
    /** A size, and then any rules, joined by plus signs. */
    @Param({"9+diagonal", "9+antiknight", "16", "25"})
    public String grid = "";

    private final Counter counter = new Counter(new Cancellation());
    private Geometry geometry;
    private Workload workload;
    private long seed;

    @Setup
    public void load() {
        List<String> parts = List.of(grid.split("\\+", -1));
        geometry = Geometry.builder(Integer.parseInt(parts.get(0)))
                .rules(parts.subList(1, parts.size()))
                .build();
        workload = Workload.dug(geometry);
    }

    @Benchmark
    public long countToTwo() {
        return counter.count(workload.next(), 2);
    }

    @Benchmark
    public long fillEmptyGrid() {
        return counter.sample(geometry, Workload.emptyGrid(geometry), seed++, Long.MAX_VALUE);
    }
}
