package sanko;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** The packages that pom.xml leaves out of the plugin jar. */
  private static final String[] TOOLS = {
    "sanko.cli..", "sanko.web..", "sanko.train..", "sanko.io.."
  };

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> hasMainSource(location.asURI().getPath()))
          .importPackages("sanko");

  @Test
  void onlyTheAdaptersKnowSolr() {
    noClasses()
        .that()
        .resideOutsideOfPackages("sanko.solr..", "sanko.cli..", "sanko.web..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.solr..", "sanko.solr..")
        .check(PRODUCT);
  }

  @Test
  void onlyTrainingKnowsNativeLibraries() {
    noClasses()
        .that()
        .resideOutsideOfPackage("sanko.train..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "com.github.jcrfsuite..", "third_party..", "org.deeplearning4j..", "org.nd4j..")
        .check(PRODUCT);
  }

  @Test
  void thePluginNeedsOnlyWhatItsJarAndSolrHold() {
    classes()
        .that()
        .resideOutsideOfPackages(TOOLS)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "",
            "java..",
            "sanko..",
            "com.fasterxml.jackson.core..",
            "org.jspecify..",
            "org.apache.solr..",
            "org.apache.lucene..",
            "org.slf4j..",
            "com.codahale.metrics..")
        .check(PRODUCT);
    noClasses()
        .that()
        .resideOutsideOfPackages(TOOLS)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(TOOLS)
        .check(PRODUCT);
  }

  @Test
  void everyPackageIsNullMarked() {
    assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
        .allSatisfy(
            each -> assertThat(each.isAnnotatedWith(NullMarked.class)).as("%s", each).isTrue());
  }

  private static boolean hasMainSource(String classFile) {
    String name = classFile.replaceFirst(".*/(classes|main)/(sanko/[^$.]+).*", "$2");
    return Files.exists(Path.of("src/main/java", name + ".java"));
  }
}
