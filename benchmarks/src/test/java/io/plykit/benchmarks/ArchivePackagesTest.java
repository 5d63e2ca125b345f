package io.plykit.benchmarks;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The packages of chess-archive depend on each other in one direction only. */
class ArchivePackagesTest {
    private static final String API = "io.plykit.chess.archive";
    /** The API's exception, its plain values and its two sealed interfaces: the manual fixes their package, and all layers use them. */
    private static final Set<String> VOCABULARY =
            Set.of("ArchiveException", "Level", "Part", "GameRange", "GameSource", "GameSieve");

    @Test
    void theSubpackagesFormNoCircle() {
        slices().matching(API + ".(**)").should().beFreeOfCycles().check(ModuleRulesTest.CLASSES);
    }

    @Test
    void internalPackagesNeverCallTheApi() {
        noClasses()
                .that()
                .resideInAPackage(API + ".*..")
                .and()
                .resideOutsideOfPackages(API + ".reading", API + ".editing")
                .should()
                .dependOnClassesThat(DescribedPredicate.describe(
                        "are the API's entry points",
                        type -> type.getPackageName().equals(API)
                                && !VOCABULARY.contains(
                                        type.getBaseComponentType().getSimpleName())))
                .check(ModuleRulesTest.CLASSES);
    }
}
