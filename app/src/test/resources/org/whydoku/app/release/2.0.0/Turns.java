import org.whydoku.api.constraint.Automaton;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;

/** The source of home/plugins/turns.jar: a kind of constraint, built for the API 1.1. */
public final class Turns implements ConstraintKind {
    @Override
    public String id() {
        return "turns";
    }

    @Override
    public Text name() {
        return Text.of("parity line", "Paritätslinie");
    }

    @Override
    public Text rule() {
        return Text.of(
                "Odd and even digits take turns on a thin red line.",
                "Auf einer dünnen roten Linie wechseln gerade und ungerade Ziffern ab.");
    }

    @Override
    public Placement placement() {
        return Placement.LINE;
    }

    @Override
    public void define(Clue clue, Definition definition) {
        // The state is all that the next cell needs to know: whether the last digit was odd.
        Automaton takeTurns = (odd, index, digit) -> index == 0 || digit % 2 != odd ? digit % 2 : Automaton.REJECT;
        definition.require(clue.cells(), takeTurns);
        definition.draw(Figure.line(Point.along(definition.grid(), clue.cells()), 0.1, "red"));
    }
}
