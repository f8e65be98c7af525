package org.whydoku.engine.catalogue;

import java.util.Optional;
import java.util.stream.Collectors;
import org.whydoku.api.rating.Purpose;
import org.whydoku.api.rating.RatingScale;

/** Finds rating scales by name, or by what they are for. */
public final class Scales {
    private Scales() {}

    /** Returns the id of the scale for a purpose. A bundled one comes first: installing a plugin changes no result. */
    public static Optional<String> serving(Purpose purpose, Catalogue catalogue) {
        Optional<String> installed = Optional.empty();
        for (Offer<RatingScale> offer : catalogue.offers(RatingScale.class)) {
            if (offer.instance().serves(purpose)) {
                Optional<String> id = Optional.of(offer.instance().id());
                if (offer.origin().trusted()) {
                    return id;
                }
                installed = installed.or(() -> id);
            }
        }
        return installed;
    }

    /** Like {@link #serving}, but throws an {@link IllegalArgumentException} for the user if there is none. */
    public static String require(Purpose purpose, Catalogue catalogue) {
        return serving(purpose, catalogue)
                .orElseThrow(() -> new IllegalArgumentException("no plugin offers a rating scale that gives "
                        + (purpose == Purpose.LEVEL ? "a level" : "a rating to aim at")));
    }

    public static Optional<Offer<RatingScale>> named(String id, Catalogue catalogue) {
        for (Offer<RatingScale> offer : catalogue.offers(RatingScale.class)) {
            if (offer.instance().id().equals(id)) {
                return Optional.of(offer);
            }
        }
        return Optional.empty();
    }

    /** Like {@link #named}, but throws an {@link IllegalArgumentException} for the user if there is none. */
    public static Offer<RatingScale> require(String id, Catalogue catalogue) {
        return named(id, catalogue).orElseThrow(() -> unknown(id, catalogue));
    }

    private static IllegalArgumentException unknown(String id, Catalogue catalogue) {
        String ids = catalogue.offers(RatingScale.class).stream()
                .map(offer -> offer.instance().id())
                .distinct()
                .collect(Collectors.joining(", "));
        return new IllegalArgumentException("there is no rating scale '" + id + "'; "
                + (ids.isEmpty() ? "no plugin offers one" : "the scales are " + ids));
    }
}
