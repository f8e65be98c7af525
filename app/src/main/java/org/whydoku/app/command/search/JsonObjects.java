package org.whydoku.app.command.search;

import org.whydoku.engine.json.JsonText;

/** Adds to JSON that something else has written. */
final class JsonObjects {
    private JsonObjects() {}

    /** Takes an object that is not empty, and what writes at least one further member. */
    static String extended(String object, JsonText.Body members) {
        String more = JsonText.of(out -> {
            out.writeStartObject();
            members.write(out);
            out.writeEndObject();
        });
        return object.substring(0, object.length() - 1) + "," + more.substring(1);
    }
}
