package org.whydoku.engine.narrate;

import java.util.List;
import org.eclipse.collections.api.list.primitive.IntList;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Wording;

/** A step in words. Its picture and its walk are made each time they are asked for, so that a report stays small. */
final class NarratedStep implements ReportStep {
    private final int number;
    private final Step step;
    private final Position before;
    private final IntList restsOn;
    private final Wording wording;
    private final Words words;

    /** {@code restsOn} counts from 0, as a replay does. */
    NarratedStep(int number, Step step, Position before, IntList restsOn, Wording wording, Words words) {
        this.number = number;
        this.step = step;
        this.before = before;
        this.restsOn = restsOn;
        this.wording = wording;
        this.words = words;
    }

    Wording wording() {
        return wording;
    }

    @Override
    public int number() {
        return number;
    }

    @Override
    public String technique() {
        return step.source().id();
    }

    @Override
    public boolean isDeduction() {
        return step.isDeduction();
    }

    @Override
    public boolean isSingle() {
        return step.isSingle();
    }

    @Override
    public boolean assumesUniqueness() {
        return step.assumesUniqueness();
    }

    @Override
    public String plugin() {
        return step.source().plugin();
    }

    @Override
    public Level level() {
        return step.source().level();
    }

    @Override
    public int weight() {
        return step.source().weight();
    }

    @Override
    public String name() {
        return wording.name();
    }

    @Override
    public String about() {
        return wording.about();
    }

    @Override
    public String explanation() {
        return wording.explanation();
    }

    @Override
    public String conclusion() {
        return step.conclusion(before.geometry());
    }

    @Override
    public String notation() {
        List<ChainReading> chains = ChainReading.of(DerivedChain.of(step, before), before);
        return chains.isEmpty() ? PatternChain.write(step, before) : Eureka.write(chains, before.geometry());
    }

    @Override
    public String note() {
        return step.note();
    }

    @Override
    public int[] placements() {
        return step.placements().toArray();
    }

    @Override
    public int[] eliminations() {
        return step.eliminations().toArray();
    }

    @Override
    public int[] restsOn() {
        int[] numbers = restsOn.toArray();
        for (int index = 0; index < numbers.length; index++) {
            numbers[index]++;
        }
        return numbers;
    }

    @Override
    public Position before() {
        return before;
    }

    @Override
    public Picture picture() {
        return Illustrator.draw(step, before, walk().overview(), wording.legend(), words);
    }

    @Override
    public List<Frame> frames() {
        return walk().frames();
    }

    private Walk walk() {
        Step spelledOut = DerivedChain.of(step, before);
        List<ChainReading> chains = ChainReading.of(spelledOut, before);
        return chains.isEmpty() ? NetWalk.of(spelledOut, before, words) : Walk.of(ChainWalk.frames(chains, words));
    }
}
