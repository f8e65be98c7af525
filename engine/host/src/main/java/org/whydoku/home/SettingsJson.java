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
import java.util.stream.Collectors;
import org.whydoku.engine.technique.Techniques;

/** The stored form of the settings. */
final class SettingsJson {
    /** Version 2 adds the workbench's own choice. Settings without one are written as version 1. */
    static final int VERSION = 2;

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
            return version == 1 ? upgraded(settings(parser)) : settings(parser);
        } catch (JsonProcessingException e) {
            String place =
                    e.getLocation() == null ? "" : " in line " + e.getLocation().getLineNr();
            throw new IllegalArgumentException("it is not valid JSON" + place, e);
        } catch (CharConversionException e) {
            throw new IllegalArgumentException("it is not text", e);
        }
    }

    /** Version 1 kept the workbench's choice as a closed list, which shut out every technique that came later. */
    private static Settings upgraded(Settings old) {
        Map<String, List<String>> profiles = new HashMap<>(old.profiles());
        List<String> on = profiles.remove(Settings.WORKBENCH);
        if (on == null) {
            return old;
        }
        // A default technique that the list leaves out had been switched off.
        TechniqueChoice choice = TechniqueChoice.exactly(on, FirstRelease.defaultTechniques());
        return new Settings(old.disabledPlugins(), profiles, old.defaultProfile(), old.language(), null, choice);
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
        String workbenchProfile = null;
        TechniqueChoice choice = null;
        String language = Settings.DEFAULTS.language();
        parser.nextToken();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            JsonToken value = parser.nextToken();
            switch (name) {
                case "version" -> {}
                case "language" -> language = string(parser);
                case "defaultProfile" -> defaultProfile = value == JsonToken.VALUE_NULL ? null : string(parser);
                case "workbenchProfile" -> workbenchProfile = value == JsonToken.VALUE_NULL ? null : string(parser);
                case "workbench" -> choice = choice(parser);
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
        return new Settings(disabled, profiles, defaultProfile, language, workbenchProfile, choice);
    }

    private static TechniqueChoice choice(JsonParser parser) throws IOException {
        expect(parser, parser.currentToken() == JsonToken.START_OBJECT, "an object");
        String base = Techniques.DEFAULT_PROFILE;
        Map<String, Boolean> switched = new HashMap<>();
        List<String> order = List.of();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            parser.nextToken();
            switch (name) {
                case "base" -> base = string(parser);
                case "on", "off" -> strings(parser).forEach(id -> switched.put(id, name.equals("on")));
                case "order" -> order = strings(parser);
                default -> throw new IllegalArgumentException("there is no setting 'workbench." + name + "'");
            }
        }
        return new TechniqueChoice(base, switched, order);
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
            TechniqueChoice choice = settings.choice();
            json.writeNumberField("version", choice == null && settings.workbenchProfile() == null ? 1 : VERSION);
            json.writeStringField("language", settings.language());
            json.writeStringField("defaultProfile", settings.defaultProfile());
            if (settings.workbenchProfile() != null) {
                json.writeStringField("workbenchProfile", settings.workbenchProfile());
            }
            if (choice != null) {
                writeChoice(json, choice);
            }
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

    private static void writeChoice(JsonGenerator json, TechniqueChoice choice) throws IOException {
        Map<Boolean, List<String>> byState = choice.switched().keySet().stream()
                .collect(Collectors.partitioningBy(id -> choice.switched().getOrDefault(id, false)));
        json.writeObjectFieldStart("workbench");
        json.writeStringField("base", choice.base());
        writeList(json, "on", byState.getOrDefault(true, List.of()));
        writeList(json, "off", byState.getOrDefault(false, List.of()));
        writeList(json, "order", choice.order());
        json.writeEndObject();
    }

    private static void writeList(JsonGenerator json, String name, Collection<String> strings) throws IOException {
        json.writeArrayFieldStart(name);
        for (String string : strings) {
            json.writeString(string);
        }
        json.writeEndArray();
    }
}
