package dev.firn.golden;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses FIRN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/test-classes/") && !location.contains("/jmh_generated/"))
            .importPackages("dev.firn");

    private static final DescribedPredicate<JavaClass> WORKERS = resideInAPackage("dev.firn.physics.workers..");
    private static final DescribedPredicate<JavaClass> CORE =
            resideInAPackage("dev.firn.physics..").and(DescribedPredicate.not(WORKERS));
    private static final DescribedPredicate<JavaClass> CORE_API =
            resideInAnyPackage("dev.firn.physics", "dev.firn.physics.executor", "dev.firn.physics.math");
    private static final DescribedPredicate<JavaClass> CHARACTER = resideInAPackage("dev.firn.character..");
    private static final DescribedPredicate<JavaClass> CHARACTER_API =
            CHARACTER.and(DescribedPredicate.not(resideInAPackage("dev.firn.character.check")));
    private static final DescribedPredicate<JavaClass> SCENES =
            resideInAnyPackage("dev.firn.scenes..", "dev.firn.formats..");
    private static final DescribedPredicate<JavaClass> HOCKEY = resideInAPackage("dev.firn.hockey..");
    private static final DescribedPredicate<JavaClass> NET = resideInAPackage("dev.firn.net..");
    private static final DescribedPredicate<JavaClass> TESTING = resideInAPackage("dev.firn.testing..");
    private static final DescribedPredicate<JavaClass> RECORDING = resideInAPackage("dev.firn.recording..");
    private static final DescribedPredicate<JavaClass> CLI = resideInAPackage("dev.firn.cli..");
    private static final DescribedPredicate<JavaClass> VIEWER = resideInAPackage("dev.firn.viewer..");
    private static final DescribedPredicate<JavaClass> BENCHMARKS = resideInAPackage("dev.firn.bench..");

    private static final DescribedPredicate<JavaClass> SIMULATION =
            CORE.or(CHARACTER).or(SCENES).or(HOCKEY);
    private static final DescribedPredicate<JavaClass> HEADLESS =
            SIMULATION.or(WORKERS).or(NET).or(TESTING).or(RECORDING).or(CLI);
    private static final DescribedPredicate<JavaClass> OUTSIDE = DescribedPredicate.not(resideInAPackage("dev.firn.."));

    /** Each module, and the others that it may use. */
    private static final List<Module> MODULES = List.of(
            new Module(CORE, DescribedPredicate.alwaysFalse()),
            new Module(WORKERS, CORE),
            new Module(TESTING, CORE_API),
            new Module(NET, DescribedPredicate.alwaysFalse()),
            new Module(CHARACTER, CORE_API),
            new Module(SCENES, CORE.or(CHARACTER_API)),
            new Module(HOCKEY, CORE_API.or(CHARACTER_API)),
            new Module(RECORDING, SIMULATION.or(NET)),
            new Module(CLI, HEADLESS),
            new Module(VIEWER, HEADLESS),
            new Module(BENCHMARKS, HEADLESS));

    /** The formatter starts only top-level declarations in the first column. */
    private static final Pattern TOP_LEVEL_TYPE =
            Pattern.compile("^(?:[a-z-]+ )*(?:class|record|enum|@?interface) (\\w+)", Pattern.MULTILINE);

    private record Module(DescribedPredicate<JavaClass> own, DescribedPredicate<JavaClass> mayUse) {}

    @Test
    void everyClassIsInAModuleThatTheseRulesKnow() {
        assertThat(FIRN)
                .allMatch(
                        type -> MODULES.stream().anyMatch(module -> module.own().test(type)));
    }

    @Test
    void modulesDependOneWayTowardTheCore() {
        for (Module module : MODULES) {
            classes()
                    .that(module.own())
                    .should()
                    .onlyDependOnClassesThat(OUTSIDE.or(module.own()).or(module.mayUse()))
                    .check(FIRN);
        }
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.firn.(**)").should().beFreeOfCycles().check(FIRN);
    }

    @Test
    void theCoreNeedsJavaBaseAndJomlAlone() {
        DescribedPredicate<JavaClass> javaBase = DescribedPredicate.describe(
                "are in java.base",
                type -> type.getBaseComponentType().isPrimitive()
                        || Object.class.getModule().getPackages().contains(type.getPackageName()));

        classes()
                .that(CORE)
                .should()
                .onlyDependOnClassesThat(
                        CORE.or(javaBase).or(resideInAnyPackage("org.joml", "org.jspecify.annotations")))
                .check(FIRN);
    }

    @Test
    void theCoreUsesNoThreadsFilesReflectionOrLogging() {
        Bans.SIDE_EFFECTS.check(FIRN.that(CORE.or(CHARACTER)));
    }

    @Test
    void simulationCodeMakesNoCallThatDiffersBetweenMachines() {
        Bans.NONDETERMINISM.check(FIRN.that(SIMULATION.or(RECORDING)));
    }

    /** The laws' worlds are drawn on a JVM alone, and a skin's colour is no part of a simulation. */
    @Test
    void simulationCodeBorrowsNoMathFromItsPlatform() {
        Bans.BORROWED_MATH.check(FIRN.that(SIMULATION
                .and(DescribedPredicate.not(resideInAPackage("dev.firn.scenes.laws..")))
                .and(DescribedPredicate.not(JavaClass.Predicates.simpleName("RigSkins")))));
    }

    /** It reads the sources, since tests count too, and are not on this class path. */
    @Test
    void noTwoTopLevelClassesShareASimpleName() throws IOException {
        Map<String, List<File>> filesByName = new TreeMap<>();
        collectTopLevelTypes(new File(".."), filesByName);
        assertThat(filesByName).containsKeys("World", "ArchitectureTest");

        assertThat(filesByName.values()).filteredOn(files -> files.size() > 1).isEmpty();
    }

    private static void collectTopLevelTypes(File folder, Map<String, List<File>> filesByName) throws IOException {
        for (File file : Objects.requireNonNull(folder.listFiles())) {
            String name = file.getName();
            if (file.isDirectory() && !name.equals("target") && !name.startsWith(".")) {
                collectTopLevelTypes(file, filesByName);
            } else if (name.endsWith(".java")) {
                Matcher type = TOP_LEVEL_TYPE.matcher(Files.readString(file.toPath()));
                while (type.find()) {
                    filesByName
                            .computeIfAbsent(type.group(1), key -> new ArrayList<>())
                            .add(file);
                }
            }
        }
    }
}
