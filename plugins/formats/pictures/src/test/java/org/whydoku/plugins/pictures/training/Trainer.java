package org.whydoku.plugins.pictures.training;

import boofcv.concurrency.BoofConcurrency;
import java.awt.FontFormatException;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Makes the digit model from fonts and made-up damage: {@code Trainer FONT_FOLDER MODEL_FILE [STEPS]}. Each batch has
 * its own seed, so a run that is stopped goes on from its checkpoint to the same result.
 */
public final class Trainer {
    private static final long SEED = 1;
    private static final int STEPS = 12_000;
    private static final int BATCH = 64;
    private static final int STEPS_TO_WARM_UP = 150;
    private static final int STEPS_TO_A_CHECKPOINT = 250;
    private static final double TOP_RATE = 0.0025;

    private Trainer() {}

    public static void main(String[] arguments) throws IOException, FontFormatException {
        BoofConcurrency.USE_CONCURRENT = false;
        Shapes shapes = new Shapes(Path.of(arguments[0]));
        Path model = Path.of(arguments[1]);
        int steps = arguments.length > 2 ? Integer.parseInt(arguments[2]) : STEPS;
        Path checkpoint = Path.of(model + ".checkpoint");
        Learner learner = new Learner(new SplittableRandom(SEED));
        if (Files.exists(checkpoint)) {
            try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(checkpoint)))) {
                learner.restore(in);
            }
        }
        double loss = 0;
        while (learner.steps() < steps) {
            int step = learner.steps();
            double rate = TOP_RATE * Math.min((step + 1.0) / STEPS_TO_WARM_UP, 1 - (double) step / steps);
            loss += learner.learn(batch(shapes, step), rate);
            if (learner.steps() % STEPS_TO_A_CHECKPOINT == 0) {
                System.out.printf("step %d of %d: loss %.3f%n", step + 1, steps, loss / STEPS_TO_A_CHECKPOINT);
                loss = 0;
                Path draft = Path.of(checkpoint + ".partial");
                try (DataOutputStream out = open(draft)) {
                    learner.save(out);
                }
                Files.move(draft, checkpoint, StandardCopyOption.ATOMIC_MOVE);
            }
        }
        try (DataOutputStream out = open(model)) {
            learner.network.write(out);
        }
        Files.deleteIfExists(checkpoint);
    }

    static List<Example> batch(Shapes shapes, int step) {
        SplittableRandom random = new SplittableRandom(SEED << 32 | step);
        return Stream.generate(() -> new CellPainter(shapes, random).paint())
                .limit(BATCH)
                .toList();
    }

    private static DataOutputStream open(Path file) throws IOException {
        return new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
    }
}
