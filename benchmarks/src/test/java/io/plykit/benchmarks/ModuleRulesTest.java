package io.plykit.benchmarks;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModuleRulesTest {
    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.plykit");

    /** A module's package is under that of the modules after it. */
    private static final List<String> MODULES = List.of(
            "tictactoe.sql",
            "tictactoe",
            "chess.codec",
            "chess.archive",
            "chess.index",
            "chess.search",
            "chess.export",
            "chess.spark",
            "chess",
            "server",
            "cli",
            "training",
            "benchmarks");

    /** The module that a class is in, or else its own name. */
    private static String home(JavaClass type) {
        String name = type.getBaseComponentType().getName();
        return MODULES.stream()
                .filter(module -> name.startsWith("io.plykit." + module + "."))
                .findFirst()
                .orElse(name);
    }

    /** A name that ends with a dot is a library, and a star allows any library. */
    @ParameterizedTest
    @CsvSource({
        "tictactoe, ''",
        "tictactoe.sql, ''",
        "chess, ''",
        "chess.codec, chess",
        "chess.archive, chess chess.codec com.github.luben. org.apache.commons.compress.",
        "chess.index, chess chess.archive",
        "chess.search, chess chess.archive chess.index com.google.re2j. com.github.benmanes. de.siegmar.",
        "chess.export, chess chess.archive chess.search org.apache.parquet. org.apache.arrow. shaded.parquet. de.siegmar. com.fasterxml. com.github.luben.",
        "server, tictactoe chess chess.codec chess.archive chess.search *",
        "cli, tictactoe tictactoe.sql chess chess.codec chess.archive chess.search chess.export server picocli. me.tongfei. com.fasterxml.jackson.core.",
        "training, chess chess.codec chess.archive jdk.incubator.vector."
    })
    void aModuleUsesOnlyWhatItMay(String module, String others) {
        List<String> allowed = List.of((module + " java. javax. org.jspecify. " + others).split(" "));
        classes()
                .that(DescribedPredicate.describe(
                        "are in " + module, type -> home(type).equals(module)))
                .should()
                .onlyDependOnClassesThat(DescribedPredicate.describe("are in " + allowed, type -> {
                    String home = home(type);
                    return MODULES.contains(home)
                            ? allowed.contains(home)
                            : type.getBaseComponentType().isPrimitive()
                                    || allowed.contains("*")
                                    || allowed.stream().anyMatch(name -> name.endsWith(".") && home.startsWith(name));
                }))
                .check(CLASSES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cli", "server", "chess.export", "chess.spark"})
    void aFrontEndUsesOnlyPublicApis(String module) {
        noClasses()
                .that()
                .resideInAPackage("io.plykit." + module + "..")
                .should()
                .dependOnClassesThat(DescribedPredicate.describe(
                        "are a library's internals",
                        type -> Stream.of("io.plykit.chess", "io.plykit.tictactoe")
                                        .anyMatch(type.getPackageName()::startsWith)
                                && !home(type).equals(module)
                                && !PublicApiTest.PACKAGES.contains(type.getPackageName())))
                .check(CLASSES);
    }
}
