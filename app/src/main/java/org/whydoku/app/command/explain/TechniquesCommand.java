package org.whydoku.app.command.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.strategy.Technique;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.FormatOption;
import org.whydoku.app.cli.OutputOption;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.cli.Terminal;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.Engine;
import org.whydoku.engine.json.JsonText;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.technique.Techniques;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists the techniques in the order in which they are tried, or describes one. */
@Command(name = "techniques", description = "List the techniques and their plugins, or describe one.")
public final class TechniquesCommand extends AppCommand {
    private static final String ROW = "%-25s %-10s %5s %6s  %-12s %s";

    @Parameters(index = "0", arity = "0..1", paramLabel = "ID", description = "The technique to describe.")
    private @Nullable String id;

    @Option(names = "--profile", paramLabel = "NAME", description = "List the techniques of this profile alone.")
    private @Nullable String profileName;

    @Mixin
    private final FormatOption format = new FormatOption();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Override
    protected int run(Context context) throws IOException {
        Engine engine = context.newEngine();
        Narrator narrator = engine.narrator(context.locale());
        List<LoadedTechnique> listed = listed(context, engine.techniques());
        try (ResultStream out = output.open(context)) {
            if (!format.isJson()) {
                out.println(String.format(ROW, "ID", "LEVEL", "RANK", "WEIGHT", "PLUGIN", "NAME"));
            }
            for (LoadedTechnique technique : listed) {
                out.println(
                        format.isJson()
                                ? JsonText.of(json -> write(technique, narrator, json))
                                : Terminal.printable(text(technique, narrator)));
            }
            out.commit();
        }
        return DONE;
    }

    private List<LoadedTechnique> listed(Context context, Techniques techniques) {
        try {
            if (id != null) {
                return List.of(techniques.get(id));
            }
            Profile profile = ProfileOptions.named(profileName == null ? "all" : profileName, context, techniques);
            return profile.techniques();
        } catch (IllegalArgumentException unknown) {
            throw new UsageException(String.valueOf(unknown.getMessage()));
        }
    }

    private String text(LoadedTechnique loaded, Narrator narrator) {
        Technique technique = loaded.technique();
        String name = narrator.name(loaded)
                + (technique.assumesUniqueness() ? " (assumes one solution)" : "")
                + (technique.isOnByDefault() || technique.profile().isPresent() ? "" : " (off by default)");
        String row = String.format(
                ROW,
                technique.id(),
                technique.level().id(),
                technique.rank(),
                technique.weight(),
                loaded.source().plugin(),
                name);
        return id == null ? row : row + "\n\n" + narrator.about(loaded);
    }

    private static void write(LoadedTechnique loaded, Narrator narrator, JsonGenerator json) throws IOException {
        Technique technique = loaded.technique();
        json.writeStartObject();
        json.writeStringField("id", technique.id());
        json.writeStringField("name", narrator.name(loaded));
        json.writeStringField("level", technique.level().id());
        json.writeNumberField("rank", technique.rank());
        json.writeNumberField("weight", technique.weight());
        json.writeStringField("plugin", loaded.source().plugin());
        json.writeStringField("pluginVersion", loaded.source().pluginVersion());
        json.writeBooleanField("onByDefault", technique.isOnByDefault());
        json.writeBooleanField("assumesUniqueness", technique.assumesUniqueness());
        json.writeStringField("about", narrator.about(loaded));
        json.writeEndObject();
    }
}
