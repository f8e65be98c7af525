package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Text;

/** A fortress cell whose arrows point outward. */
@Extension
public final class Maximum extends Fortress {
    public Maximum() {
        super(
                "maximum",
                Text.of("maximum", "Maximum"),
                Text.of(
                        "A grey cell is larger than each neighbour that its arrows point to.",
                        "Eine graue Zelle ist größer als jeder Nachbar, auf den ihre Pfeile zeigen."),
                /* above= */ true);
    }
}
