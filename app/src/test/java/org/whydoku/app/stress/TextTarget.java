package org.whydoku.app.stress;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.engine.io.ReadOptions;

/** Lines, grids, tables and files, with the detection of their format and encoding. */
final class TextTarget implements Target {
    @Override
    public List<String> seeds() {
        List<String> formats = new ArrayList<>(List.of("grid:compact", "grid:qqwing", "grid:tabs", "grid:commas"));
        Product.ENGINE.catalogue().offers(PuzzleFormat.class).stream()
                .map(offer -> offer.instance())
                .filter(format -> format.writes() && format.reads() && !LinkTarget.FORMATS.contains(format.id()))
                .forEach(format -> formats.add(format.id()));
        return Seeds.written(Seeds.positions(), formats);
    }

    @Override
    public void feed(byte[] input) {
        Expect.readable(input, ReadOptions.DETECT);
    }
}
