package org.whydoku.plugins.formats.lists;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Levels;
import org.whydoku.plugins.formats.common.Priorities;

/** A record of Sudoku Exchange's puzzle bank: a hash, the cells and a rating, in 100 bytes. */
@Extension
public final class ExchangeBankFormat extends ListFormat {
    static final int HASH_LENGTH = 12;

    public ExchangeBankFormat() {
        super("exchange-bank", "txt", Priorities.ONLY_IF_CHOSEN, "Sudoku Exchange's puzzle bank: hash, cells, rating");
    }

    @Override
    public Set<String> keeps() {
        return Set.of(Puzzle.LEVEL);
    }

    @Override
    public Printer printer(Output output) {
        return puzzle -> {
            String cells = nineByNine(puzzle).valuesText().replace('.', '0');
            String rating = Levels.hardest(Levels.of(puzzle));
            if (rating.isEmpty()) {
                throw new InvalidPuzzleException(
                        "the puzzle has no Sudoku Explainer rating; pass it through `rate` first");
            }
            output.print(hash(cells) + " " + cells + " ".repeat(5 - rating.length()) + rating + "\n");
        };
    }

    private static String hash(String cells) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-1").digest(cells.getBytes(StandardCharsets.US_ASCII));
            return HexFormat.of().formatHex(digest, 0, HASH_LENGTH / 2);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-1", e);
        }
    }
}
