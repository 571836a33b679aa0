package casebook.commands.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import casebook.io.InvalidInputException;
import casebook.io.SecretMasker;
import casebook.io.Template;
import casebook.io.TextFiles;
import casebook.model.Case;
import casebook.model.Side;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.model.Activation;
import org.apache.maven.model.ActivationFile;
import org.apache.maven.model.ActivationProperty;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.apache.maven.model.Profile;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.model.io.xpp3.MavenXpp3Writer;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** Generates the POMs of an exported project, by completing the base POMs in the resources. */
final class PomGenerator {
  private static final String ENGINE_VERSION = "engine.version";
  private static final String COMPILER_RELEASE = "maven.compiler.release";
  private static final String SUREFIRE_PLUGIN = "org.apache.maven.plugins:maven-surefire-plugin";
  // Maven has no escape sequence for a property reference or a control character.
  private static final Pattern UNESCAPABLE_TEXT = Pattern.compile("[$@]\\{|\\p{Cc}");

  private final SecretMasker masker;
  private final SortedMap<Integer, Optional<String>> jdkHomes;

  /**
   * Creates a generator for the JDK major versions in {@code jdkHomes}, each with its directory if
   * known.
   */
  PomGenerator(SecretMasker masker, SortedMap<Integer, Optional<String>> jdkHomes) {
    this.masker = masker.withoutCommonWords();
    this.jdkHomes = jdkHomes;
  }

  /** Generates one POM for both sides. Its profile {@code fixed} overrides what differs. */
  String generateSingleModule(Case testCase, String fixedTest) {
    Side failing = testCase.getFailingSide();
    Side fixed = testCase.getFixedSide();
    Model model = readBasePom("single-module.xml");
    Map<String, String> failingProperties = getProperties(failing, TestSourceGenerator.CLASS_NAME);
    failingProperties.forEach(model::addProperty);
    addJdkProfiles(model);
    addEnvironment(getSurefireConfiguration(model), failing);

    Profile fixedProfile = createSideProfile("fixed", "fixed");
    Map<String, String> fixedProperties = getProperties(fixed, fixedTest);
    fixedProperties.entrySet().removeAll(failingProperties.entrySet());
    fixedProperties.forEach(fixedProfile::addProperty);
    List<Dependency> failingDependencies =
        PomDependencies.listDependencies(failing, ENGINE_VERSION);
    if (PomDependencies.haveSameDependencies(failing, fixed)) {
      model.setDependencies(failingDependencies);
    } else {
      Profile failingProfile = createSideProfile("failing", "!fixed");
      failingProfile.setDependencies(failingDependencies);
      model.addProfile(failingProfile);
      fixedProfile.setDependencies(PomDependencies.listDependencies(fixed, ENGINE_VERSION));
    }
    model.addProfile(fixedProfile);
    return toXml(model);
  }

  String generateParent(boolean hasPrepare) {
    Model model = readBasePom("root.xml");
    if (hasPrepare) {
      model.addModule("prepare");
    }
    model.addModule("${side}");
    addJdkProfiles(model);
    return toXml(model);
  }

  /**
   * Generates the POM of one side's module.
   *
   * @param sourceModule the path of the module that holds the sources, with a slash, or empty
   */
  String generateModule(Side side, String sourceModule) {
    String versionProperty = side.role() == Side.Role.PREPARE ? "prepare.version" : ENGINE_VERSION;
    String jdkVersion = String.valueOf(side.release().getJdkVersion());
    Model model = readBasePom("module.xml");
    model.setArtifactId(side.name());
    model.addProperty(versionProperty, side.release().version().text());
    model.addProperty("driver", requireLiteral(getDriverDirectory(side)));
    model.addProperty(COMPILER_RELEASE, jdkVersion);
    model.setDependencies(PomDependencies.listDependencies(side, versionProperty));
    model.getBuild().setTestSourceDirectory(sourceModule + "src/test/java");

    Xpp3Dom surefire = getSurefireConfiguration(model);
    addElement(surefire, "jvm").setValue(getJavaCommand(side));
    addElement(surefire, "argLine").setValue(formatArgLine(side));
    Xpp3Dom systemProperties = addElement(surefire, "systemPropertyVariables");
    addElement(systemProperties, "repro.version").setValue("${" + versionProperty + "}");
    addElement(systemProperties, "repro.jdk").setValue(jdkVersion);
    addEnvironment(surefire, side);
    return toXml(model);
  }

  static String getDriverDirectory(Side side) {
    return TextFiles.getFileName(side.release().engine().driver()) + "-driver";
  }

  /** Returns {@code value}, or throws if Maven would not read it literally. */
  static String requireLiteral(String value) {
    if (UNESCAPABLE_TEXT.matcher(value).find()) {
      throw createEscapingError(value);
    }
    return value;
  }

  private Map<String, String> getProperties(Side side, String testClass) {
    Map<String, String> properties = new LinkedHashMap<>();
    properties.put(ENGINE_VERSION, side.release().version().text());
    properties.put(COMPILER_RELEASE, String.valueOf(side.release().getJdkVersion()));
    properties.put("test", testClass);
    properties.put("jvm", getJavaCommand(side));
    properties.put("argLine", formatArgLine(side));
    return properties;
  }

  private static String getJavaCommand(Side side) {
    return "${jdk" + side.release().getJdkVersion() + ".home}/bin/java";
  }

  private String formatArgLine(Side side) {
    return Stream.of(
            List.of("-XX:-OmitStackTraceInFastThrow"),
            side.release().getFlags(),
            side.jvm().toCommandLine())
        .flatMap(List::stream)
        .map(flag -> quoteArgument(masker.maskArgument(flag)))
        .collect(joining("\n      "));
  }

  private void addEnvironment(Xpp3Dom surefire, Side side) {
    Map<String, String> environment = masker.mask(side.release().engine().environment());
    environment.putIfAbsent("TZ", side.jvm().timeZone());
    environment.putIfAbsent("LC_ALL", "C.UTF-8");
    Xpp3Dom variables = addElement(surefire, "environmentVariables");
    environment.forEach(
        (name, value) -> {
          if (!name.matches("[A-Za-z_]\\w*")) {
            throw createEscapingError(name);
          }
          addElement(variables, name).setValue(requireLiteral(value));
        });
  }

  /** The last active profile takes precedence, and {@code -DjdkN.home} overrides all of them. */
  private void addJdkProfiles(Model model) {
    jdkHomes.forEach(
        (major, installedHome) -> {
          String property = "jdk" + major + ".home";
          model.addProperty(property, "${java.home}");
          if (installedHome.isPresent()) {
            ActivationFile file = new ActivationFile();
            file.setExists(installedHome.get());
            Profile installed = createProfile("jdk" + major + "-installed");
            installed.getActivation().setFile(file);
            installed.addProperty(property, installedHome.get());
            model.addProfile(installed);
          }
          String variable = "env.JAVA_HOME_" + major;
          Profile named = createPropertyProfile("jdk" + major + "-named", variable);
          named.addProperty(property, "${" + variable + "}");
          model.addProfile(named);
        });
  }

  private static Profile createSideProfile(String id, String sideValue) {
    Profile profile = createPropertyProfile(id, "side");
    profile.getActivation().getProperty().setValue(sideValue);
    return profile;
  }

  private static Profile createPropertyProfile(String id, String propertyName) {
    ActivationProperty property = new ActivationProperty();
    property.setName(propertyName);
    Profile profile = createProfile(id);
    profile.getActivation().setProperty(property);
    return profile;
  }

  private static Profile createProfile(String id) {
    Profile profile = new Profile();
    profile.setId(id);
    profile.setActivation(new Activation());
    return profile;
  }

  private static Xpp3Dom getSurefireConfiguration(Model model) {
    return (Xpp3Dom)
        requireNonNull(model.getBuild().getPluginsAsMap().get(SUREFIRE_PLUGIN)).getConfiguration();
  }

  private static Xpp3Dom addElement(Xpp3Dom parent, String name) {
    Xpp3Dom child = new Xpp3Dom(name);
    parent.addChild(child);
    return child;
  }

  private static String quoteArgument(String flag) {
    if (flag.contains("\"") || flag.contains("'")) {
      throw createEscapingError(flag);
    }
    return requireLiteral(flag).contains(" ") ? "\"" + flag + "\"" : flag;
  }

  private static InvalidInputException createEscapingError(String value) {
    return new InvalidInputException(
        "cannot export: a POM cannot represent `" + value + "` literally");
  }

  private static Model readBasePom(String resource) {
    try {
      return new MavenXpp3Reader()
          .read(new StringReader(Template.read(PomGenerator.class, resource)));
    } catch (IOException | XmlPullParserException e) {
      throw new IllegalStateException("cannot parse the resource " + resource, e);
    }
  }

  private static String toXml(Model model) {
    StringWriter xml = new StringWriter();
    try {
      new MavenXpp3Writer().write(xml, model);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return xml.toString();
  }
}
