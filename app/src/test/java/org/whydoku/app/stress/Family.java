package org.whydoku.app.stress;

import org.whydoku.api.grid.Geometry;

/** The kinds of grid, which get equal shares of the steps. */
enum Family {
    CLASSIC,
    /** Other sizes, jigsaws, and rules such as anti-knight. */
    VARIANTS,
    CONSTRAINTS;

    static Family of(Geometry geometry) {
        return geometry.hasConstraints() ? CONSTRAINTS : geometry.isClassic() ? CLASSIC : VARIANTS;
    }
}
