package org.whydoku.app.command.formats;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.FormatOption;
import org.whydoku.app.cli.OutputOption;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.cli.Terminal;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.json.JsonText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Lists the kinds of constraint, each with its plugin. */
@Command(name = "constraints", description = "List the kinds of drawn rule, such as cages and thermometers.")
public final class ConstraintsCommand extends AppCommand {
    @Mixin
    private final OutputOption output = new OutputOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    @Override
    protected int run(Context context) throws IOException {
        List<Offer<ConstraintKind>> offers = new ArrayList<>(context.catalogue().offers(ConstraintKind.class));
        offers.sort(Comparator.comparing(offer -> offer.instance().id()));
        Locale locale = context.locale();
        try (ResultStream out = output.open(context)) {
            if (!format.isJson()) {
                out.println(row("ID", "PLUGIN", "RULE"));
            }
            for (Offer<ConstraintKind> offer : offers) {
                ConstraintKind kind = offer.instance();
                out.println(
                        format.isJson()
                                ? JsonText.of(json -> write(kind, offer.origin().id(), locale, json))
                                : Terminal.printable(row(
                                        kind.id(),
                                        offer.origin().id(),
                                        kind.rule().in(locale))));
            }
            out.commit();
        }
        return DONE;
    }

    private static String row(String id, String plugin, String rule) {
        return String.format("%-17s %-12s %s", id, plugin, rule);
    }

    private static void write(ConstraintKind kind, String plugin, Locale locale, JsonGenerator json)
            throws IOException {
        json.writeStartObject();
        json.writeNumberField("version", 1);
        json.writeStringField("id", kind.id());
        json.writeStringField("plugin", plugin);
        json.writeStringField("name", kind.name().in(locale));
        json.writeStringField("rule", kind.rule().in(locale));
        json.writeStringField("placement", kind.placement().id());
        json.writeArrayFieldStart("parameters");
        for (Parameter parameter : kind.parameters()) {
            json.writeStartObject();
            json.writeStringField("name", parameter.name());
            json.writeStringField("label", parameter.label().in(locale));
            json.writeBooleanField("required", parameter.isRequired());
            json.writeFieldName("choices");
            json.writeArray(
                    parameter.choices().toArray(String[]::new),
                    0,
                    parameter.choices().size());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
