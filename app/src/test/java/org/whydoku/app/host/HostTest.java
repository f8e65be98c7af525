package org.whydoku.app.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.pf4j.ExtensionPoint;
import org.whydoku.api.rating.RatingScale;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.app.host.PluginInfo.State;
import org.whydoku.app.testing.PluginJar;

class HostTest {
    private static final String CLASS_FILE = "sample/Extension0.class";
    private static final String SCALE =
            "public String id() { return \"same\"; } public String description() { return \"\"; }"
                    + "public Rating rate(Position p, Map<String, String> o, Services s) { return null; }";

    private static Path before;
    private static Path after;

    @TempDir
    Path folder;

    @BeforeAll
    static void buildNeighbours(@TempDir Path shared) throws IOException {
        before = PluginJar.idle("before").extension("RatingScale", SCALE).writeTo(shared);
        after = PluginJar.idle("after").writeTo(shared);
    }

    static Stream<Arguments> badJars() {
        return Stream.of(
                arguments(bad().tamper(entries -> entries.remove(PluginJar.MANIFEST)), "no manifest"),
                arguments(bad().attribute("Plugin-Id", null), "no Plugin-Id"),
                arguments(bad().attribute("Plugin-Id", "../up"), "its id '../up' is not"),
                arguments(bad().attribute("Plugin-Version", null), "no Plugin-Version"),
                arguments(bad().tamper(entries -> entries.remove(PluginJar.INDEX)), "extensions.idx is missing"),
                arguments(bad().attribute("Plugin-Requires", ">=2.0.0"), "needs the API >=2.0.0"),
                arguments(bad().attribute("Plugin-Requires", "0.9.0"), "needs the API 0.9.0"),
                arguments(bad().attribute("Plugin-Requires", ">= one"), "range '>= one' is malformed"),
                arguments(bad().attribute("Plugin-Requires", null), "does not say which API"),
                arguments(bad().attribute("Plugin-Id", "before"), "id 'before' is taken"),
                arguments(bad().attribute("Plugin-Dependencies", "before"), "depends on the plugin 'before'"),
                arguments(bad().attribute("Plugin-Class", "sample.Missing"), "sample.Missing"),
                arguments(bad().strategy("before", "", ""), "'before' is already offered by the plugin 'before'"),
                arguments(bad().strategy("bad", "", ""), "'bad' is already offered"),
                arguments(bad().strategy("guess", "", ""), "already offered by the solver"),
                arguments(bad().strategy("Bad Id", "", ""), "must be lower-case"),
                arguments(bad().extension("RatingScale", SCALE), "scale 'same' is already offered"),
                arguments(
                        bad().extension(
                                        "Strategy",
                                        "public void find(Board b, Findings f) {} public Technique technique() {"
                                                + "return Technique.builder(\"flat\", null, 1).build(); }"),
                        "has no level"),
                arguments(bad().extension("Cloneable", ""), "implements none"),
                arguments(with("public Extension0() { throw new IllegalStateException(\"oops\"); }"), "oops"),
                arguments(with("public Extension0() { new Extension0(); }"), "StackOverflowError"),
                arguments(with("public Extension0(int size) {}"), "cannot be made"),
                arguments(with("static int size = 1 / Math.abs(0);"), "static initialiser of sample.Extension0"),
                arguments(bad().tamper(entries -> entries.get(CLASS_FILE)[7] = 120), "compiled for a newer Java"),
                arguments(bad().tamper(entries -> entries.remove(CLASS_FILE)), "lacks the class sample.Extension0"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("badJars")
    void aBadJarFailsAlone(PluginJar jar, String cause) throws IOException {
        assertFailsAlone(jar.writeTo(folder), cause);
    }

    @Test
    void aBundledIdThatTheFirstReleaseLackedGivesWayToAnInstalledOne() throws IOException {
        Path bundled = PluginJar.idle("newcomer")
                .strategy("m-wing", "", "")
                .strategy("x-wing", "", "")
                .extension("RatingScale", SCALE)
                .writeTo(folder.resolve("bundled"));
        Path mine = new PluginJar("mine")
                .strategy("m-wing", "", "")
                .extension("RatingScale", SCALE)
                .writeTo(folder);
        Path namesake = new PluginJar("newcomer").strategy("own", "", "").writeTo(folder);
        Path second = new PluginJar("second").strategy("m-wing", "", "").writeTo(folder);
        Path old = new PluginJar("old")
                .strategy("newcomer", "", "")
                .strategy("x-wing", "", "")
                .writeTo(folder);

        try (Host host = Host.load(List.of(bundled), List.of(mine, namesake, second, old), Set.of(), warning -> {})) {
            assertThat(host.plugins())
                    .extracting(PluginInfo::state)
                    .containsExactly(State.LOADED, State.LOADED, State.LOADED, State.FAILED, State.FAILED);
            assertThat(host.catalogue().offers(Strategy.class))
                    .extracting(offer -> offer.instance().technique().id() + " of "
                            + offer.origin().id())
                    .containsExactly("newcomer of newcomer", "x-wing of newcomer", "m-wing of mine", "own of newcomer");
            assertThat(host.catalogue().offers(RatingScale.class))
                    .extracting(offer -> offer.origin().id())
                    .containsExactly("mine");
            assertThat(host.plugins().get(0).extensions())
                    .extracting(ExtensionId::id)
                    .containsExactly("newcomer", "x-wing");
        }
    }

    @Test
    void aCorruptJarFailsAlone() throws IOException {
        byte[] whole = Files.readAllBytes(after);
        Path cut = Files.write(folder.resolve("cut.jar"), Arrays.copyOf(whole, whole.length / 2));

        assertFailsAlone(cut, "cannot be read as a jar");
    }

    @Test
    void aJarMayBundleTheApi() throws IOException {
        PluginJar jar = PluginJar.idle("fat");
        for (Class<?> type : List.of(Strategy.class, Technique.class, ExtensionPoint.class)) {
            String name = type.getName().replace('.', '/') + ".class";
            try (InputStream in = type.getClassLoader().getResourceAsStream(name)) {
                byte[] bytes = in.readAllBytes();
                jar.tamper(entries -> entries.put(name, bytes));
            }
        }

        try (Host host = load(jar.writeTo(folder))) {
            assertThat(techniques(host)).containsExactly("fat");
        }
    }

    @Test
    void aJarSeesItsOwnLibrariesAndNoneOfTheHosts() throws IOException {
        Path jar = new PluginJar("own")
                .strategy("own", "static { picocli.CommandLine.onlyInThisVersion(); }", "")
                .source(
                        "CommandLine",
                        "package picocli; public class CommandLine {" + "public static void onlyInThisVersion() {} }")
                .writeTo(folder);

        try (Host host = load(jar)) {
            assertThat(techniques(host)).containsExactly("own");
            ClassLoader loader = loaderOf(host);
            assertThat(List.of(
                            "org.whydoku.app.Main",
                            "org.whydoku.engine.catalogue.Catalogue",
                            "com.fasterxml.jackson.core.JsonFactory",
                            "java.sql.Date",
                            "javax.xml.stream.XMLInputFactory"))
                    .filteredOn(name -> canLoad(loader, name))
                    .containsExactly("java.sql.Date", "javax.xml.stream.XMLInputFactory");
        }
    }

    @Test
    void aDisabledPluginRunsNoCode() throws IOException {
        Path jar = with("static { System.setProperty(\"disabled.ran\", \"true\"); }")
                .writeTo(folder);

        try (Host host = Host.load(List.of(), List.of(jar), Set.of("bad"), warning -> {})) {
            assertThat(host.plugins()).extracting(PluginInfo::state).containsExactly(State.DISABLED);
            assertThat(System.getProperty("disabled.ran")).isNull();
        }
    }

    @Test
    void aRescanSeesAReplacedJarWhileTheOldHostKeepsItsOwn() throws IOException {
        Path installed = Files.createDirectories(folder.resolve("installed"));
        Files.copy(worded("old"), installed.resolve("words.jar"));
        Files.writeString(installed.resolve("notes.zip"), "not a plugin");
        try (Host old = Host.load(folder.resolve("none"), installed, Set.of(), warning -> {})) {
            Files.move(worded("new"), installed.resolve("words.jar"), StandardCopyOption.ATOMIC_MOVE);

            try (Host rescanned = Host.load(folder.resolve("none"), installed, Set.of(), warning -> {})) {
                assertThat(rescanned.plugins()).hasSize(1);
                assertThat(loaderOf(rescanned).getResourceAsStream("words.txt")).hasContent("new");
                assertThat(loaderOf(old).getResourceAsStream("words.txt")).hasContent("old");
            }
        }
    }

    private Path worded(String words) throws IOException {
        return PluginJar.idle("words")
                .tamper(entries -> entries.put("words.txt", words.getBytes(UTF_8)))
                .writeTo(folder);
    }

    private static void assertFailsAlone(Path jar, String cause) {
        try (Host host = load(before, jar, after)) {
            assertThat(host.plugins())
                    .extracting(PluginInfo::state)
                    .containsExactly(State.LOADED, State.FAILED, State.LOADED);
            PluginInfo failed = host.plugins().get(1);
            assertThat(failed.file()).isEqualTo(jar);
            assertThat(failed.problem().cause()).contains(cause);
            assertThat(failed.problem().remedy()).isNotBlank();
            assertThat(techniques(host)).containsExactly("before", "after");
        }
    }

    private static PluginJar bad() {
        return PluginJar.idle("bad");
    }

    private static PluginJar with(String members) {
        return new PluginJar("bad").strategy("bad", members, "");
    }

    private static Host load(Path... jars) {
        return Host.load(List.of(), List.of(jars), Set.of(), warning -> {});
    }

    private static List<String> techniques(Host host) {
        return host.catalogue().offers(Strategy.class).stream()
                .map(offer -> offer.factory().get().technique().id())
                .toList();
    }

    private static ClassLoader loaderOf(Host host) {
        return host.catalogue()
                .offers(Strategy.class)
                .get(0)
                .instance()
                .getClass()
                .getClassLoader();
    }

    private static boolean canLoad(ClassLoader loader, String name) {
        try {
            return loader.loadClass(name) != null;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}
