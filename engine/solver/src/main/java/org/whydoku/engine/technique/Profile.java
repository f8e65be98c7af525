package org.whydoku.engine.technique;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.whydoku.api.strategy.Level;

/** A named set of techniques, in the order in which they are tried. */
public record Profile(String name, List<LoadedTechnique> techniques) {

    public Profile {
        techniques = List.copyOf(techniques);
    }

    /** Returns the profile without these techniques. Its name says what is left out. */
    public Profile without(Collection<String> ids) {
        if (ids.isEmpty()) {
            return this;
        }
        List<LoadedTechnique> kept = new ArrayList<>(techniques);
        kept.removeIf(technique -> ids.contains(technique.id()));
        return new Profile(name + " without " + String.join(",", ids), kept);
    }

    /** Returns the techniques of this level and the easier ones, in order. */
    public List<LoadedTechnique> upTo(Level level) {
        return techniques.stream()
                .filter(technique -> technique.source().level().compareTo(level) <= 0)
                .toList();
    }
}
