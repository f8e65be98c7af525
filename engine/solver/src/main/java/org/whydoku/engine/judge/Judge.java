package org.whydoku.engine.judge;

import org.eclipse.collections.api.list.primitive.IntList;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.text.Messages;
import org.whydoku.engine.Engine;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.search.Cancellation;

/** Says whether a user's reasoning holds, names it, and lists what follows. An instance serves one thread. */
public final class Judge {
    private final Engine engine;
    private final Narrator narrator;
    private final Cancellation cancellation;
    private final Messages messages;

    public Judge(Engine engine, Narrator narrator, Cancellation cancellation) {
        this.engine = engine;
        this.narrator = narrator;
        this.cancellation = cancellation;
        messages = Messages.near(Judge.class, narrator.locale());
    }

    /**
     * Judges a chain in Eureka notation, a net, the cells of a pattern or a bare fact.
     *
     * @throws UnreadableClaimException if the claim cannot be read
     */
    public Ruling judge(Position position, String claim) {
        return judge(position, claim, "");
    }

    /** Does the same, and where several techniques' names would fit takes the expected one. */
    public Ruling judge(Position position, String claim, String expectedTechnique) {
        Geometry geometry = position.geometry();
        Reasoning reasoning = ClaimReader.read(claim, geometry, messages);
        Phrases phrases = new Phrases(messages, narrator.words(geometry), geometry);
        Namer namer = new Namer(engine, position, expectedTechnique, cancellation);
        return new Hearing(position, reasoning, namer, narrator, phrases, cancellation).rule();
    }

    /**
     * Draws a claim as it is written, without judging it.
     *
     * @param culprits the candidates to show as what is wrong with it
     */
    public Picture sketch(Position position, String claim, IntList culprits) {
        return new Sketch(ClaimReader.read(claim, position.geometry(), messages), position, culprits, messages);
    }

    /** Returns whether a technique follows suppositions rather than a pattern, which the start of its id says. */
    public static boolean worksByTrial(String technique) {
        return technique.startsWith("forcing-");
    }
}
