package org.whydoku.search;

import java.util.Arrays;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.TimeoutException;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

/** Counts solutions with Sat4j, which shares no code with the kernels. */
final class SatOracle {
    private SatOracle() {}

    static long count(Position position, long limit) throws TimeoutException {
        ISolver solver = SolverFactory.newDefault();
        solver.setTimeoutOnConflicts(Integer.MAX_VALUE);
        long found = 0;
        try {
            encode(position, solver);
            while (found < limit && solver.isSatisfiable()) {
                found++;
                solver.addBlockingClause(new VecInt(Arrays.stream(solver.model())
                        .filter(literal -> literal > 0)
                        .map(literal -> -literal)
                        .toArray()));
            }
            return found;
        } catch (ContradictionException noMore) {
            return found;
        }
    }

    private static void encode(Position position, ISolver solver) throws ContradictionException {
        Geometry geometry = position.geometry();
        int size = geometry.size();
        solver.newVar(geometry.cellCount() * size);
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int base = cell * size;
            int[] digits = Digits.toArray(position.candidates(cell));
            solver.addExactly(
                    new VecInt(Arrays.stream(digits).map(digit -> base + digit).toArray()), 1);
            for (int peer : geometry.peers(cell)) {
                for (int digit : Digits.toArray(position.candidates(cell) & position.candidates(peer))) {
                    solver.addClause(new VecInt(new int[] {-(base + digit), -(peer * size + digit)}));
                }
            }
        }
        for (int house = 0; house < geometry.houseCount(); house++) {
            for (int digit = 1; digit <= size; digit++) {
                VecInt places = new VecInt();
                for (int cell : geometry.house(house).cells()) {
                    if (Digits.has(position.candidates(cell), digit)) {
                        places.push(cell * size + digit);
                    }
                }
                solver.addClause(places);
            }
        }
    }
}
