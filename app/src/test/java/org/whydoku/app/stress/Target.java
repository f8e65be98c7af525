package org.whydoku.app.stress;

import java.util.List;

/** One family of parsers, as the fuzzer sees it. */
interface Target {
    List<String> NAMES = List.of("text", "links", "constraints", "eureka", "traces");

    /** Returns well-formed inputs for the fuzzer to start from. */
    List<String> seeds();

    /** Throws unless the input gives a sound result or a clear refusal. */
    void feed(byte[] input);

    static Target named(String name) {
        return switch (name) {
            case "text" -> new TextTarget();
            case "links" -> new LinkTarget();
            case "constraints" -> new ConstraintTarget();
            case "eureka" -> new ClaimTarget();
            case "traces" -> new TraceTarget();
            default -> throw new IllegalArgumentException("there is no target '" + name + "'; choose among " + NAMES);
        };
    }
}
