package org.whydoku.app.web.route;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.whydoku.api.export.Setting;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.rating.RatingScale;
import org.whydoku.app.host.ExtensionId;
import org.whydoku.app.host.PluginInfo;
import org.whydoku.app.web.view.EngineText;
import org.whydoku.app.web.view.KindView;
import org.whydoku.app.web.view.Words;
import org.whydoku.app.web.work.Tools;
import org.whydoku.engine.find.Fault;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.technique.LoadedTechnique;

/** What is loaded, what failed, and which techniques are on. */
record CatalogueView(
        String profile,
        String commandProfile,
        Set<String> profiles,
        List<TechniqueView> techniques,
        List<PluginView> plugins,
        List<Failure> failures,
        List<Offered> readers,
        List<Offered> writers,
        List<Exporter> exporters,
        List<Offered> scales,
        List<KindView> constraints) {

    /** {@code standard} is false for the techniques of a plugin's own profile, such as those of a rating scale. */
    record TechniqueView(
            String id,
            String name,
            String about,
            String level,
            int weight,
            String plugin,
            boolean on,
            boolean standard,
            boolean needsConstraints) {}

    record PluginView(
            String id, String version, String description, boolean bundled, boolean enabled, List<String> offers) {}

    record Failure(String source, String problem, String remedy) {}

    record Exporter(String id, String description, List<Setting> settings) {}

    record Offered(String id, String description) {}

    static CatalogueView of(Tools tools, Locale locale) {
        List<PuzzleFormat> formats = tools.extensions(PuzzleFormat.class);
        return new CatalogueView(
                tools.profile().name(),
                tools.commandProfile(),
                tools.profileNames(),
                techniques(tools, tools.narrator(locale)),
                tools.plugins().stream()
                        .filter(plugin -> plugin.problem() == null)
                        .map(plugin -> plugin(plugin, locale))
                        .toList(),
                failures(tools, locale),
                offered(
                        formats.stream().filter(PuzzleFormat::reads),
                        PuzzleFormat::id,
                        PuzzleFormat::description,
                        locale),
                offered(
                        formats.stream().filter(PuzzleFormat::writes),
                        PuzzleFormat::id,
                        PuzzleFormat::description,
                        locale),
                tools.extensions(TraceExporter.class).stream()
                        .map(each -> new Exporter(
                                each.id(), EngineText.described(each.description(), locale), settings(each, locale)))
                        .sorted(Comparator.comparing(Exporter::id))
                        .toList(),
                offered(
                        tools.extensions(RatingScale.class).stream(),
                        RatingScale::id,
                        RatingScale::description,
                        locale),
                tools.kinds().all().stream()
                        .map(kind -> KindView.of(kind, locale))
                        .toList());
    }

    /** An exporter that fails here is offered without options, and must not take the catalogue with it. */
    private static List<Setting> settings(TraceExporter exporter, Locale locale) {
        try {
            return List.copyOf(exporter.settings(locale));
        } catch (RuntimeException failed) {
            return List.of();
        }
    }

    private static List<TechniqueView> techniques(Tools tools, Narrator narrator) {
        List<LoadedTechnique> on = tools.profile().techniques();
        return tools.techniques().stream()
                .map(each -> new TechniqueView(
                        each.id(),
                        narrator.name(each),
                        narrator.about(each),
                        each.source().level().id(),
                        each.source().weight(),
                        each.source().plugin(),
                        on.contains(each),
                        each.technique().profile().isEmpty(),
                        each.technique().needsConstraints()))
                .toList();
    }

    private static PluginView plugin(PluginInfo plugin, Locale locale) {
        return new PluginView(
                plugin.id(),
                plugin.version(),
                EngineText.described(plugin.description(), locale),
                plugin.bundled(),
                plugin.state() == PluginInfo.State.LOADED,
                plugin.extensions().stream().map(ExtensionId::id).toList());
    }

    private static List<Failure> failures(Tools tools, Locale locale) {
        List<Failure> failures = new ArrayList<>();
        for (PluginInfo plugin : tools.plugins()) {
            PluginInfo.Problem problem = plugin.problem();
            if (problem != null) {
                failures.add(new Failure(
                        String.valueOf(plugin.file().getFileName()),
                        EngineText.inLanguage(problem.cause(), locale),
                        EngineText.inLanguage(problem.remedy(), locale)));
            }
        }
        for (Fault fault : tools.engine().faults().all()) {
            failures.add(new Failure(fault.technique().id(), fault.what(), Words.get(locale, "fault.remedy")));
        }
        return failures;
    }

    private static <T> List<Offered> offered(
            Stream<T> extensions, Function<T, String> id, Function<T, String> description, Locale locale) {
        return extensions
                .map(each -> new Offered(id.apply(each), EngineText.described(description.apply(each), locale)))
                .sorted(Comparator.comparing(Offered::id))
                .toList();
    }
}
