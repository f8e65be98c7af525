package org.whydoku.benchmarks;

import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;
import org.whydoku.search.Minlex;
import org.whydoku.search.band.BandKernel;
import org.whydoku.search.learning.LearningKernel;

/** Both kernels counting to 2 on the same 9x9 puzzles, and the canonical form. */
public class ClassicBenchmark extends Timed {
    @Param({"minimal", "hard"})
    public String puzzles = "";

    private final BandKernel band = new BandKernel(new Cancellation());
    private final LearningKernel learning = new LearningKernel(Geometry.classic(), new Cancellation());
    private Workload workload;

    @Setup
    public void load() throws IOException {
        workload = Workload.classic(puzzles);
    }

    @Benchmark
    public long bandKernel() {
        return band.count(workload.next(), 2, Long.MAX_VALUE);
    }

    @Benchmark
    public long learningKernel() {
        return learning.count(Counter.candidatesOf(workload.next()), 2, Long.MAX_VALUE);
    }

    @Benchmark
    public Position canonicalForm() {
        return Minlex.of(workload.next());
    }
}
