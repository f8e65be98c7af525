package org.whydoku.plugins.pictures.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.plugins.pictures.glyph.Guess;
import org.whydoku.plugins.pictures.glyph.Network;
import org.whydoku.plugins.pictures.glyph.Patch;

class LearnerTest {
    @Test
    void whatIsLearntSurvivesACheckpointAndTheModelFile() throws IOException {
        List<Example> stripes =
                IntStream.range(1, 5).mapToObj(LearnerTest::stripes).toList();
        Learner first = new Learner(new SplittableRandom(1));
        for (int step = 0; step < 15; step++) {
            first.learn(stripes, 0.001);
        }
        ByteArrayOutputStream checkpoint = new ByteArrayOutputStream();
        first.save(new DataOutputStream(checkpoint));
        Learner second = new Learner(new SplittableRandom(2));
        second.restore(new DataInputStream(new ByteArrayInputStream(checkpoint.toByteArray())));
        first.learn(stripes, 0.001);
        second.learn(stripes, 0.001);

        assertThat(modelOf(second)).isEqualTo(modelOf(first));
        assertThat(Network.read(new DataInputStream(new ByteArrayInputStream(modelOf(second))))
                        .guess(stripes.stream().map(example -> example.ink).toList()))
                .map(Guess::likeliest)
                .containsExactly(1, 2, 3, 4);
    }

    private static Example stripes(int width) {
        float[] ink = new float[Patch.SIDE * Patch.SIDE];
        for (int pixel = 0; pixel < ink.length; pixel++) {
            ink[pixel] = pixel % Patch.SIDE / width % 2;
        }
        return new Example(ink, width, /* handwritten= */ false, /* upright= */ true);
    }

    private static byte[] modelOf(Learner learner) throws IOException {
        ByteArrayOutputStream model = new ByteArrayOutputStream();
        learner.network.write(new DataOutputStream(model));
        return model.toByteArray();
    }
}
