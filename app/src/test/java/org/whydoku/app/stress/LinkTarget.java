package org.whydoku.app.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.Deflater;
import org.whydoku.engine.io.ReadOptions;

/**
 * Links, and the data in them. A changed byte ruins packed data, so that is fuzzed unpacked: SudokuPad's and f-puzzles'
 * is read as it is, and what follows "penpa " or "coach " is packed here.
 */
final class LinkTarget implements Target {
    static final List<String> FORMATS =
            List.of("fpuzzles", "fpuzzles:json", "sudokupad", "sudokuwiki", "sudokuwiki:packed", "exchange");

    @Override
    public List<String> seeds() {
        List<String> seeds = new ArrayList<>(Seeds.samples("links.txt"));
        seeds.addAll(Seeds.written(Seeds.positions().subList(12, 14), FORMATS));
        seeds.addAll(Seeds.written(Seeds.constrained(), List.of("fpuzzles:json")));
        return seeds;
    }

    @Override
    public void feed(byte[] input) {
        String text = new String(input, UTF_8);
        String link = text.startsWith("penpa ") ? penpa(text) : text.startsWith("coach ") ? coach(text) : text;
        Expect.readable(link.getBytes(UTF_8), ReadOptions.DETECT);
    }

    private static String penpa(String text) {
        return "https://swaroopg92.github.io/penpa-edit/#m=solve&p="
                + Base64.getEncoder().encodeToString(packed(text, /* bare= */ true));
    }

    private static String coach(String text) {
        byte[] packed = packed(text, /* bare= */ false);
        int bits = 8 * packed.length;
        // The leading 1 keeps the zeros after it, and is cut off again.
        BigInteger number = new BigInteger(1, packed).setBit(bits).shiftLeft(Math.floorMod(-bits, 5));
        return "https://sudoku.coach/en/solver/SCv7_32_" + number.toString(32).substring(1);
    }

    private static byte[] packed(String text, boolean bare) {
        byte[] data = text.substring(text.indexOf(' ') + 1).getBytes(UTF_8);
        Deflater deflater = new Deflater(Deflater.BEST_SPEED, bare);
        deflater.setInput(data);
        deflater.finish();
        byte[] packed = new byte[2 * data.length + 64];
        int length = deflater.deflate(packed);
        deflater.end();
        return Arrays.copyOf(packed, length);
    }
}
