package org.whydoku.plugins.serating.chains;

import java.util.List;
import org.whydoku.api.proof.Claim;

/** The proof of a chain step or of a pattern inside a chain, and the nodes that its picture shows. */
final class Evidence {
    /** One claim for each removal, in their order, or one for them all. */
    final List<Claim> claims;

    final int[] nodes;
    /** The candidate that a contradiction finds both on and off, or -1. */
    final int clash;

    Evidence(List<Claim> claims, int[] nodes, int clash) {
        this.claims = claims;
        this.nodes = nodes;
        this.clash = clash;
    }

    Claim claimFor(int removal) {
        return claims.get(claims.size() == 1 ? 0 : removal);
    }
}
