package org.whydoku.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.ResourceBundle;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;

/** The lines between the modules, as docs/architecture.md draws them. */
class ArchitectureTest {
    private static final String JDK = "java..";
    private static final String NULLNESS = "org.jspecify..";
    private static final String API = "org.whydoku.api..";
    private static final String CHECKER = "org.whydoku.checker..";
    private static final String SEARCH = "org.whydoku.search..";
    private static final String ENGINE = "org.whydoku.engine..";
    private static final String TESTKIT = "org.whydoku.testkit..";
    private static final String TOOLKIT = "org.whydoku.toolkit..";
    private static final String PLUGINS = "org.whydoku.plugins..";
    private static final String APP = "org.whydoku.app..";

    private static final String HOST = "org.whydoku.app.host..";
    private static final String HOME = "org.whydoku.home..";
    private static final String SPARK = "org.whydoku.spark..";
    private static final String GAME = "org.whydoku.game..";

    private static JavaClasses product;

    @BeforeAll
    static void importEveryModule() throws IOException {
        List<Path> modules = new ArrayList<>(List.of(Path.of("../api"), Path.of("../app")));
        for (String parent : List.of("../engine", "../plugins")) {
            try (Stream<Path> children = Files.walk(Path.of(parent), 2)) {
                children.forEach(modules::add);
            }
        }
        product = new ClassFileImporter()
                .importPaths(modules.stream()
                        .map(module -> module.resolve("target/classes"))
                        .filter(Files::isDirectory)
                        .toList());
    }

    @Test
    void theApiNeedsOnlyTheJdkAndTheMarkerOfExtensionPoints() {
        onlyUses(API, "org.pf4j");
    }

    @Test
    void theCheckerSharesNothingWithTheSolver() {
        onlyUses(CHECKER, API);
    }

    @Test
    void searchAndTheToolkitRestOnTheApiAlone() {
        onlyUses(SEARCH, API);
        onlyUses(TOOLKIT, API);
    }

    @Test
    void onlyTheHostSeesMoreOfPf4jThanItsMarkers() {
        noClasses()
                .that()
                .resideOutsideOfPackage(HOST)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("org\\.pf4j\\.(?!Extension$|ExtensionPoint$).*")
                .check(product);
    }

    @Test
    void theEngineKnowsNoPluginAndNoApp() {
        noClasses()
                .that()
                .resideInAnyPackage(ENGINE, TESTKIT)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(PLUGINS, TOOLKIT, APP, "picocli..", "org.apache.logging.log4j.core..")
                .check(product);
    }

    @Test
    void theHostAndTheGameRestOnTheEngineAndKnowNothingOfTheApp() {
        noClasses()
                .that()
                .resideInAnyPackage(HOST, HOME, GAME)
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage(APP, PLUGINS, TOOLKIT, "picocli..").and(not(resideInAnyPackage(HOST))))
                .check(product);
        noClasses()
                .that()
                .resideInAnyPackage(ENGINE, SEARCH, CHECKER)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(HOME, GAME, TESTKIT)
                .check(product);
    }

    @Test
    void theEngineNamesNoScaleOfAPlugin() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../engine"))) {
            assertThat(files.filter(file -> file.toString().matches(".*src.main.java.*\\.java")))
                    .filteredOn(file -> Pattern.compile("\"(se|score)\"")
                            .matcher(contentOf(file.toFile(), UTF_8))
                            .find())
                    .isEmpty();
        }
    }

    @Test
    void strategiesAreCalledInOnePlace() {
        noClasses()
                .that()
                .resideOutsideOfPackages(PLUGINS, "org.whydoku.engine.find..")
                .should()
                .callMethod(Strategy.class, "find", Board.class, Findings.class)
                .check(product);
    }

    @Test
    void thereIsOneMessageFormatter() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(MessageFormat.class, ResourceBundle.class)
                .check(product);
    }

    @Test
    void theAppStartsEnginesThroughItsContextWhichKnowsWhetherThereIsALog() {
        noClasses()
                .that()
                .resideInAnyPackage(APP, GAME, TESTKIT)
                .should()
                .callConstructor(Engine.class, Catalogue.class, Consumer.class)
                .check(product);
    }

    @Test
    void theAppKnowsNoPlugin() {
        noClasses()
                .that()
                .resideInAPackage(APP)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(PLUGINS, TOOLKIT)
                .check(product);
    }

    @Test
    void bundledPluginsGetNothingThatAThirdPartyCannotHave() {
        noClasses()
                .that()
                .resideInAPackage(PLUGINS)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(CHECKER, SEARCH, ENGINE, TESTKIT, APP)
                .check(product);
    }

    @Test
    void thePackagesOfTheAppAndOfTheEngineFormNoCycle() {
        slices().matching("org.whydoku.engine.(*)..").should().beFreeOfCycles().check(product);
        slices().matching("org.whydoku.app.(*)..").should().beFreeOfCycles().check(product);
    }

    @Test
    void onlyTheWorkbenchKnowsTheWebServer() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.whydoku.app.web..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.javalin..", "org.eclipse.jetty..", "jakarta..")
                .check(product);
    }

    @Test
    void onlyTheSparkJobKnowsSpark() {
        noClasses()
                .that()
                .resideOutsideOfPackage(SPARK)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(SPARK, "org.apache.spark..", "org.apache.hadoop..", "scala..")
                .check(product);
    }

    @Test
    void pluginsDoNotKnowEachOther() {
        slices().matching("org.whydoku.plugins.(*)..")
                .should()
                .notDependOnEachOther()
                .check(product);
    }

    @Test
    void onlyTheAppAndTheSparkJobTouchTheStandardStreams() {
        noClasses()
                .that()
                .resideOutsideOfPackages(APP, SPARK)
                .should(ACCESS_STANDARD_STREAMS)
                .check(product);
    }

    @Test
    void everyPackageIsCheckedForNullness() {
        assertThat(product.stream().map(type -> type.getPackage()).distinct())
                .filteredOn(pack -> !pack.isAnnotatedWith("org.jspecify.annotations.NullMarked"))
                .extracting(pack -> pack.getName())
                .isEmpty();
    }

    private static void onlyUses(String module, String other) {
        classes()
                .that()
                .resideInAPackage(module)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(module, other, JDK, NULLNESS)
                .check(product);
    }
}
