package org.whydoku.app.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.app.testing.PluginJar;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.DeferredStrategy;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.home.Installation;

class PluginIndexIT {
    private static final Path BUNDLED = Installation.locate().plugins();
    private static final String HARD =
            "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
    private static final String STARTS = "whydoku.test.starts";

    @TempDir
    Path folder;

    @Test
    void anIndexedHostOffersWhatTheJarsDo() {
        try (Host whole = load(BUNDLED);
                Host indexed = load(BUNDLED)) {
            assertThat(indexed.catalogue().offers(Strategy.class))
                    .allMatch(offer -> offer.instance() instanceof DeferredStrategy);
            assertThat(indexed.plugins()).isEqualTo(whole.plugins());
            assertThat(described(indexed)).usingRecursiveComparison().isEqualTo(described(whole));
            assertThat(solve(indexed)).isEqualTo(solve(whole)).contains("Pointing");
            assertThat(indexed.catalogue().kinds().all())
                    .hasSameSizeAs(whole.catalogue().kinds().all());
        }
    }

    @Test
    void aJarIsOpenedOnlyWhenItIsUsedOrHasChanged() throws IOException {
        Path jars = folder.resolve("jars");
        counting("first").writeTo(jars);
        load(jars).close();
        System.clearProperty(STARTS);

        try (Host host = load(jars)) {
            assertThat(described(host)).extracting(Technique::id).containsExactly("first");
            assertThat(System.getProperty(STARTS)).isNull();
            assertThat(host.catalogue().offers(Strategy.class).get(0).factory().get())
                    .isNotInstanceOf(DeferredStrategy.class);
            assertThat(System.clearProperty(STARTS)).isEqualTo("yes");
        }

        counting("the-second").writeTo(jars);
        try (Host host = load(jars)) {
            assertThat(described(host)).extracting(Technique::id).containsExactly("the-second");
        }
    }

    @Test
    void aDamagedIndexIsMadeAgain() throws IOException {
        Path jars = folder.resolve("jars");
        counting("first").writeTo(jars);
        load(jars).close();
        byte[] whole = Files.readAllBytes(folder.resolve("index"));
        byte[] flipped = whole.clone();
        flipped[whole.length - 20] ^= 1;

        for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(whole, whole.length / 2), flipped)) {
            Files.write(folder.resolve("index"), damaged);
            load(jars).close();
            assertThat(folder.resolve("index")).hasBinaryContent(whole);
        }
    }

    @Test
    void bundledPluginsShareAToolkitAndAnInstalledOneKeepsItsOwn() throws Exception {
        Path installed = folder.resolve("installed");
        PluginJar.idle("own")
                .source("CellSet", "package org.whydoku.toolkit; public class CellSet {}")
                .writeTo(installed);

        try (Host host = Host.load(BUNDLED, installed, Set.of(), warning -> {})) {
            assertThat(toolkitOf("x-wing", host)).isSameAs(toolkitOf("aic", host));
            assertThat(toolkitOf("own", host).getDeclaredMethods()).isEmpty();
        }
    }

    private Host load(Path bundled) {
        return Host.load(bundled, folder.resolve("none"), Set.of(), warning -> {}, folder.resolve("index"));
    }

    private static PluginJar counting(String technique) {
        return new PluginJar("counting")
                .strategy(technique, "static { System.setProperty(\"" + STARTS + "\", \"yes\"); }", "");
    }

    private static Class<?> toolkitOf(String technique, Host host) throws ClassNotFoundException {
        ClassLoader loader =
                new Techniques(host.catalogue()).get(technique).type().getClassLoader();
        return loader.loadClass("org.whydoku.toolkit.CellSet");
    }

    private static List<Technique> described(Host host) {
        return new Techniques(host.catalogue())
                .all().stream().map(LoadedTechnique::technique).toList();
    }

    private static String solve(Host host) {
        Engine engine = new Engine(host.catalogue(), fault -> {}, null);
        return engine.narrator(Locale.ENGLISH)
                .report(engine.solver().explain(Position.parse(HARD), false))
                .toJson();
    }
}
