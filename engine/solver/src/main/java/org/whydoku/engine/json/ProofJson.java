package org.whydoku.engine.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Total;

/** Claims as JSON: each has {@code holds} or {@code fails}, and one member named after the form of its proof. */
final class ProofJson {
    private static final List<String> FORMS =
            List.of(Proof.COVER, Proof.CASES, Proof.CHAIN, Proof.SWAP, Proof.RULE, Proof.SUM);

    private final Geometry geometry;
    private final Names names;

    ProofJson(Geometry geometry) {
        this.geometry = geometry;
        this.names = new Names(geometry);
    }

    static void writeAll(JsonGenerator out, String member, int[] items, IntFunction<String> name) throws IOException {
        out.writeArrayFieldStart(member);
        for (int item : items) {
            out.writeString(name.apply(item));
        }
        out.writeEndArray();
    }

    static void writeAny(JsonGenerator out, String member, int[] items, IntFunction<String> name) throws IOException {
        if (items.length > 0) {
            writeAll(out, member, items, name);
        }
    }

    static int[] readAll(JsonValue array, ToIntFunction<JsonValue> item) {
        return array.items().stream().mapToInt(item).toArray();
    }

    void write(JsonGenerator out, String member, List<Claim> claims) throws IOException {
        out.writeArrayFieldStart(member);
        for (Claim claim : claims) {
            out.writeStartObject();
            writeAll(out, claim.isHolds() ? "holds" : "fails", claim.candidates(), names::ofCandidate);
            Proof proof = claim.proof();
            if (proof.form().equals(Proof.CHAIN)) {
                write(out, Proof.CHAIN, proof.claims());
            } else if (proof.form().equals(Proof.SWAP)) {
                writeAll(out, Proof.SWAP, proof.cells(), names::ofCell);
                writeAny(out, "pairs", proof.pairs(), Digits::text);
                writeAny(out, "truths", proof.truths(), names::ofTruth);
            } else if (proof.form().equals(Proof.RULE)) {
                out.writeStringField(Proof.RULE, names.ofDiagram(proof.diagrams()[0]));
            } else if (proof.form().equals(Proof.SUM)) {
                out.writeFieldName(Proof.SUM);
                write(out, proof.totals().get(0));
            } else {
                writeAll(out, proof.form(), proof.truths(), names::ofTruth);
                writeAny(out, "links", proof.links(), names::ofTruth);
                writeAny(out, "rules", proof.diagrams(), names::ofDiagram);
                writeSums(out, proof.totals());
            }
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    List<Claim> read(JsonValue array) {
        List<Claim> claims = new ArrayList<>();
        for (JsonValue claim : array.items()) {
            if (claim.has("holds") == claim.has("fails")) {
                throw claim.wrong("must have either \"holds\" or \"fails\"");
            }
            int[] candidates = readAll(claim.get(claim.has("holds") ? "holds" : "fails"), names::candidate);
            claims.add(
                    claim.has("holds") ? Claim.holds(candidates, proof(claim)) : Claim.fails(candidates, proof(claim)));
        }
        return claims;
    }

    private void writeSums(JsonGenerator out, List<Total> totals) throws IOException {
        if (!totals.isEmpty()) {
            out.writeArrayFieldStart("sums");
            for (Total total : totals) {
                write(out, total);
            }
            out.writeEndArray();
        }
    }

    /** A total is the factor of each of its terms, by the term's name. */
    private void write(JsonGenerator out, Total total) throws IOException {
        Map<String, Integer> factors = new LinkedHashMap<>();
        int[] houses = total.houses();
        int[] diagrams = total.diagrams();
        for (int term = 0; term < houses.length; term++) {
            factors.merge(names.ofHouse(houses[term]), total.houseFactors()[term], Integer::sum);
        }
        for (int term = 0; term < diagrams.length; term++) {
            factors.merge(names.ofDiagram(diagrams[term]), total.diagramFactors()[term], Integer::sum);
        }
        out.writeStartObject();
        for (Map.Entry<String, Integer> term : factors.entrySet()) {
            out.writeNumberField(term.getKey(), term.getValue());
        }
        out.writeEndObject();
    }

    private Total total(JsonValue terms) {
        IntArrayList houses = new IntArrayList();
        IntArrayList houseFactors = new IntArrayList();
        IntArrayList diagrams = new IntArrayList();
        IntArrayList diagramFactors = new IntArrayList();
        terms.members().forEach((name, factor) -> {
            boolean isDiagram = name.contains("#");
            (isDiagram ? diagrams : houses).add(isDiagram ? names.diagram(name, factor) : names.house(name, factor));
            (isDiagram ? diagramFactors : houseFactors).add(factor.number());
        });
        return Total.of(houses.toArray(), houseFactors.toArray(), diagrams.toArray(), diagramFactors.toArray());
    }

    private Proof proof(JsonValue claim) {
        List<String> forms = FORMS.stream().filter(claim::has).toList();
        if (forms.size() != 1) {
            throw claim.wrong("must have one of " + String.join(", ", FORMS));
        }
        JsonValue body = claim.get(forms.get(0));
        return switch (forms.get(0)) {
            case Proof.COVER -> Proof.cover(readAll(body, names::truth), readAll(claim.get("links"), names::truth));
            case Proof.CASES ->
                Proof.cases(
                        readAll(body, names::truth),
                        readAll(claim.get("rules"), names::diagram),
                        claim.get("sums").items().stream().map(this::total).toList());
            case Proof.RULE -> Proof.rule(names.diagram(body));
            case Proof.SUM -> Proof.sum(total(body));
            case Proof.CHAIN -> Proof.chain(read(body));
            default ->
                claim.has("pairs")
                        ? Proof.swapPairs(
                                readAll(body, names::cell),
                                readAll(claim.get("pairs"), pair -> PositionJson.mask(pair, geometry)))
                        : Proof.swap(readAll(body, names::cell), readAll(claim.get("truths"), names::truth));
        };
    }
}
