package org.whydoku.home;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.ByteArrayOutputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The stored form of the settings. */
final class SettingsJson {
    static final int VERSION = 1;

    private static final JsonFactory JSON =
            JsonFactory.builder().enable(JsonReadFeature.ALLOW_TRAILING_COMMA).build();

    private SettingsJson() {}

    /**
     * Reads settings.
     *
     * @throws IllegalArgumentException if they are damaged
     * @throws IOException if a later version wrote them
     */
    static Settings read(byte[] bytes) throws IOException {
        try (JsonParser parser = JSON.createParser(bytes)) {
            int version = version(bytes);
            if (version > VERSION) {
                throw new IOException("it has the format " + version + " of a later Whydoku");
            }
            return settings(parser);
        } catch (JsonProcessingException e) {
            String place =
                    e.getLocation() == null ? "" : " in line " + e.getLocation().getLineNr();
            throw new IllegalArgumentException("it is not valid JSON" + place, e);
        } catch (CharConversionException e) {
            throw new IllegalArgumentException("it is not text", e);
        }
    }

    private static int version(byte[] bytes) throws IOException {
        try (JsonParser parser = JSON.createParser(bytes)) {
            expect(parser, parser.nextToken() == JsonToken.START_OBJECT, "an object");
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                if (parser.currentName().equals("version")) {
                    int version = parser.nextIntValue(0);
                    expect(parser, version > 0, "a version number");
                    return version;
                }
                parser.nextToken();
                parser.skipChildren();
            }
            throw new IllegalArgumentException("it has no version");
        }
    }

    private static Settings settings(JsonParser parser) throws IOException {
        Set<String> disabled = new HashSet<>();
        Map<String, List<String>> profiles = new HashMap<>();
        String defaultProfile = null;
        String language = Settings.DEFAULTS.language();
        parser.nextToken();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            JsonToken value = parser.nextToken();
            switch (name) {
                case "version" -> {}
                case "language" -> language = string(parser);
                case "defaultProfile" -> defaultProfile = value == JsonToken.VALUE_NULL ? null : string(parser);
                case "disabledPlugins" -> disabled.addAll(strings(parser));
                case "profiles" -> {
                    expect(parser, value == JsonToken.START_OBJECT, "an object");
                    while (parser.nextToken() == JsonToken.FIELD_NAME) {
                        String profile = parser.currentName();
                        parser.nextToken();
                        profiles.put(profile, strings(parser));
                    }
                }
                default -> throw new IllegalArgumentException("there is no setting '" + name + "'");
            }
        }
        expect(parser, parser.nextToken() == null, "the end");
        return new Settings(disabled, profiles, defaultProfile, language);
    }

    private static List<String> strings(JsonParser parser) throws IOException {
        expect(parser, parser.currentToken() == JsonToken.START_ARRAY, "a list");
        List<String> strings = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            strings.add(string(parser));
        }
        return strings;
    }

    private static String string(JsonParser parser) throws IOException {
        expect(parser, parser.currentToken() == JsonToken.VALUE_STRING, "a string");
        return parser.getText();
    }

    private static void expect(JsonParser parser, boolean holds, String what) {
        if (!holds) {
            throw new IllegalArgumentException(
                    "line " + parser.currentLocation().getLineNr() + " should have " + what);
        }
    }

    static byte[] write(Settings settings) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(bytes).useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeNumberField("version", VERSION);
            json.writeStringField("language", settings.language());
            json.writeStringField("defaultProfile", settings.defaultProfile());
            writeList(json, "disabledPlugins", settings.disabledPlugins());
            json.writeObjectFieldStart("profiles");
            for (Map.Entry<String, List<String>> profile : settings.profiles().entrySet()) {
                writeList(json, profile.getKey(), profile.getValue());
            }
            json.writeEndObject();
            json.writeEndObject();
            json.writeRaw('\n');
        }
        return bytes.toByteArray();
    }

    private static void writeList(JsonGenerator json, String name, Collection<String> strings) throws IOException {
        json.writeArrayFieldStart(name);
        for (String string : strings) {
            json.writeString(string);
        }
        json.writeEndArray();
    }
}
