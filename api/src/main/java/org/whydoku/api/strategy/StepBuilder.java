package org.whydoku.api.strategy;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;

/**
 * Describes one step: what it concludes and what that rests on. Only the host implements it.
 *
 * <p><b>Proof.</b> Unless {@link #claim} is called, the host builds the proof of each conclusion from the cited sets: a
 * {@link Proof#swap} if there are deadly cells, else a {@link Proof#cover} if there are links or just one truth, else
 * {@link Proof#cases}.
 *
 * <p><b>Picture.</b> Each role that has cells, candidates or houses gets a colour, in order of first mention. Arrows
 * are drawn from the proof.
 *
 * <p><b>Words.</b> In the bundle's {@code ID.step}, {@code {role.cells}}, {@code {role.houses}}, {@code {role.digits}}
 * and {@code {role.candidates}} become lists joined by "and", or by "or" if written as {@code {role.cells|or}}. {@code
 * {role.count}} is the number of cells. A bare {@code {role}} is the role's number, or else its houses, or else its
 * cells, or else its digits. The host adds the role {@code targets} for the conclusions, and {@code {conclusion}} for a
 * whole clause such as "r4c2 and r5c2 cannot be 7". If the first claim has a {@link Proof#chain}, {@code
 * {proof.nodes}} lists what its moves hold, in turn, and {@code {proof.sets}} lists the sets of cells that they cite,
 * leaving out those of a {@link Claim#contradiction}. If it has a {@link Proof#cover}, {@code {proof.links}} lists the
 * linked digits house by house.
 *
 * <p>Since 1.1, a passage between <code>{?</code> and <code>?}</code> is left out unless the step fills all its
 * placeholders. {@code {role|key}} is the bundle's {@code key.N} for the role's number N, also in a variant's name. Roles
 * named {@code role#1}, {@code role#2} and so on share a colour and a label, and {@code {role.parts}} lists the digits of
 * each with its houses or cells. {@code {role.run}} is the digits of the role's candidates in the order of marking, as in
 * "1-3-4".
 *
 * <p><b>Constraints.</b> The host lights those that the claims cite, and opens the sentence with the arithmetic of each
 * {@link org.whydoku.api.proof.Total}. {@code {proof.constraints}} lists them all. Of the first, {@code
 * {proof.constraint}} is the name without an article, {@code {proof.rule}} its rule in a sentence, {@code {proof.cells}}
 * its empty cells, and {@code {proof.fillings}} and {@code {proof.combinations}} what those can still hold.
 */
public interface StepBuilder {

    /** Concludes that the digit goes in the cell. */
    StepBuilder place(int cell, int digit);

    /** Concludes that the digit cannot go in the cell. Ignored unless it is a candidate there. */
    StepBuilder eliminate(int cell, int digit);

    /** Concludes that none of these {@link Digits} can go in the cell. Those that are not candidates are ignored. */
    StepBuilder eliminateAll(int cell, int digits);

    /** Cites that the cell must take one of its candidates, and marks the cell and those candidates. */
    StepBuilder cellTruth(String role, int cell);

    /** Cites that the digit must go somewhere in the house, and marks the house and those candidates. */
    StepBuilder houseTruth(String role, int house, int digit);

    /** Cites that the cell can take only one digit, and marks the cell. */
    StepBuilder cellLink(String role, int cell);

    /** Cites that the house can hold the digit only once, and marks the house and names the digit. */
    StepBuilder houseLink(String role, int house, int digit);

    /** Cites a cell of a pattern that would allow two solutions, and marks the cell and these of its digits. */
    StepBuilder deadlyCell(String role, int cell, int digits);

    /** Adds a claim to the proof. The claims must, in order, remove each elimination and hold each placement. */
    StepBuilder claim(Claim claim);

    /** Marks a cell, without citing it. */
    StepBuilder markCell(String role, int cell);

    /** Marks those of these {@link Digits} that the cell has. A candidate marked twice takes the later role's colour. */
    StepBuilder markCandidates(String role, int cell, int digits);

    /** Marks a house, without citing it. */
    StepBuilder markHouse(String role, int house);

    /** Names {@link Digits} for the sentence. */
    StepBuilder digits(String role, int digits);

    /** Names a number for the sentence. */
    StepBuilder number(String role, int number);

    /**
     * Uses the bundle's {@code ID.step.VARIANT} for the sentence and, if there is one, {@code ID.name.VARIANT}.
     * Techniques that have no sentence of their own share the bundle's {@code step.VARIANT}.
     */
    StepBuilder variant(String variant);

    /** Says how hard this step is among those of its technique. The default is the number of truths in its proof. */
    StepBuilder complexity(int complexity);

    /**
     * Hands the step to the host. A step that concludes nothing is ignored.
     *
     * @return whether to go on searching
     */
    boolean report();
}
