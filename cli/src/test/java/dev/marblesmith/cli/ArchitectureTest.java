package dev.marblesmith.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/testing/"))
            .importPackages("dev.marblesmith");

    @Test
    void modulesFollowTheArrows() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("cli")
                .definedBy("dev.marblesmith.cli..")
                .layer("formats")
                .definedBy("dev.marblesmith.formats..")
                .layer("generator")
                .definedBy("dev.marblesmith.generator..")
                .layer("verifier")
                .definedBy("dev.marblesmith.verifier..")
                .layer("engine")
                .definedBy("dev.marblesmith.engine..")
                .whereLayer("engine")
                .mayNotAccessAnyLayer()
                .whereLayer("generator")
                .mayOnlyAccessLayers("engine")
                .whereLayer("verifier")
                .mayOnlyAccessLayers("engine")
                .whereLayer("formats")
                .mayOnlyAccessLayers("verifier", "engine")
                .ensureAllClassesAreContainedInArchitecture()
                .check(PRODUCT);
    }

    @Test
    void theEngineHasNoFilesClockOrDependency() {
        noClasses()
                .that()
                .resideInAPackage("..engine..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.nio.file..", "java.net..", "com..", "org.apache..", "picocli..")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandLinePrints() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..cli..")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(PRODUCT);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(PRODUCT).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }
}
