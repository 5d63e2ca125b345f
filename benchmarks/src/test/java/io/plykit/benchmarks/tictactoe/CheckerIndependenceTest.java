package io.plykit.benchmarks.tictactoe;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.plykit.tictactoe.proof.Proof;
import org.junit.jupiter.api.Test;

class CheckerIndependenceTest {
    @Test
    void theCheckerAndTheRestOfItsModuleShareNoCode() {
        JavaClasses module = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages("io.plykit.tictactoe");
        DescribedPredicate<JavaClass> checker = JavaClass.Predicates.resideInAPackage(Proof.class.getPackageName());
        DescribedPredicate<JavaClass> rest =
                JavaClass.Predicates.resideInAPackage("io.plykit..").and(DescribedPredicate.not(checker));
        noClasses().that(checker).should().dependOnClassesThat(rest).check(module);
        noClasses().that(rest).should().dependOnClassesThat(checker).check(module);
    }
}
