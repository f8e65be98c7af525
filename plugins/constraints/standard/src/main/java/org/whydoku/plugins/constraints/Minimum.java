package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Text;

/** A fortress cell whose arrows point inward. */
@Extension
public final class Minimum extends Fortress {
    public Minimum() {
        super(
                "minimum",
                Text.of("minimum", "Minimum"),
                Text.of(
                        "A grey cell is smaller than each neighbour from which an arrow points into it.",
                        "Eine graue Zelle ist kleiner als jeder Nachbar, von dem ein Pfeil in sie zeigt."),
                /* above= */ false);
    }
}
