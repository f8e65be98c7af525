package org.whydoku.engine.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** Writes one line of JSON into a string. */
public final class JsonText {
    static final JsonFactory FACTORY = new JsonFactory();

    /** Writes one value. */
    public interface Body {
        void write(JsonGenerator out) throws IOException;
    }

    private JsonText() {}

    public static String of(Body body) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            body.write(out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    /** Writes a string member, unless it is empty. */
    static void optional(JsonGenerator out, String name, String text) throws IOException {
        if (!text.isEmpty()) {
            out.writeStringField(name, text);
        }
    }
}
