package casebook.load;

import static java.util.Objects.requireNonNull;

import casebook.io.InvalidInputException;
import casebook.io.NameSuggester;
import casebook.io.SymlinkValidator;
import casebook.io.TextFiles;
import casebook.io.YamlValue;
import casebook.model.Case;
import casebook.model.Claim;
import casebook.model.Dependency;
import casebook.model.Engine;
import casebook.model.Release;
import casebook.model.Script;
import casebook.model.Side;
import casebook.model.Side.Role;
import casebook.model.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and validates one case directory. */
final class CaseReader {
  private static final List<String> DEFAULT_SCRIPTS = List.of("repro.sql", "Repro.java");

  private final Path directory;
  private final FixtureRepository fixtures;
  private final YamlValue root;
  private final Map<String, Script> scripts = new HashMap<>();

  private CaseReader(Path directory, FixtureRepository fixtures, String yaml) {
    this.directory = directory;
    this.fixtures = fixtures;
    this.root =
        YamlValue.read(directory.resolve(Case.FILE), yaml)
            .requireKnownKeys(
                "title",
                "engine",
                "upstream",
                "tags",
                "related",
                "clue",
                "since",
                "ordered",
                "conf",
                "dependencies",
                "fixtures",
                "timezone",
                "locale",
                "charset",
                "jvm",
                "isolated",
                "confined",
                "timeout",
                "prepare",
                "failing",
                "fixed",
                "controls",
                "workarounds",
                "symptom",
                "expected");
  }

  static Case read(String id, Path directory, FixtureRepository fixtures) {
    SymlinkValidator.requireWithin(directory);
    return parse(id, directory, fixtures, TextFiles.read(directory.resolve(Case.FILE)), false);
  }

  static Case readDraft(String id, Path directory, FixtureRepository fixtures, String yaml) {
    SymlinkValidator.requireWithin(directory);
    return parse(id, directory, fixtures, yaml, true);
  }

  private static Case parse(
      String id, Path directory, FixtureRepository fixtures, String yaml, boolean draft) {
    try {
      return new CaseReader(directory, fixtures, yaml).read(id, draft);
    } catch (InvalidInputException e) {
      throw e.maskSecretsOf(yaml);
    }
  }

  private Case read(String id, boolean draft) {
    String title = root.get("title").asNonBlankText().strip();
    Engine engine = root.get("engine").parse(fixtures::getEngine);
    Claim claim = ClaimReader.read(root, draft);
    Side base =
        new Side(
            "failing",
            Role.FAILING,
            engine.getRelease(
                requireSideKeys(root.get("failing")).get("version").parse(Version::new)),
            readScript(root.get("failing"), engine),
            Map.of(),
            root.getTextMap("conf"),
            findSubdirectory("data"),
            DependencyReader.readAll(root, "dependencies"),
            JvmOptionsReader.read(root),
            root.find("prepare").map(prepare -> readPrepareSide(prepare, engine)).orElse(null));
    Side failing =
        readSide("failing", Role.FAILING, root.get("failing"), base, findSubdirectory("failing"));
    YamlValue fixedKeys = requireSideKeys(root.get("fixed"));
    Side fixed =
        readSide(
            "fixed",
            Role.FIXED,
            fixedKeys,
            base.withScript(readScript(fixedKeys, engine)),
            findSubdirectory("fixed"));
    validateSides(failing, fixed);
    if (claim.since() != null
        && Stream.of(failing, fixed)
            .anyMatch(side -> side.release().version().isBefore(requireNonNull(claim.since())))) {
      throw root.get("since").createError("`since` is later than the failing or the fixed release");
    }
    List<Side> sides = new ArrayList<>(List.of(failing, fixed));
    addVariants("controls", Role.CONTROL, sides);
    addVariants("workarounds", Role.WORKAROUND, sides);
    return new Case(
        id,
        directory,
        title,
        root.getTextList("upstream"),
        root.getTextList("tags"),
        root.getTextList("related"),
        claim,
        root.find("clue").map(ClueReader::read).orElse(null),
        List.copyOf(sides));
  }

  private void validateSides(Side failing, Side fixed) {
    YamlValue fixedNode = root.get("fixed");
    boolean sameRelease = failing.release().equals(fixed.release());
    if (!failing.hasDataOf(fixed)) {
      throw fixedNode.createError("the failing and fixed sides must read the same data");
    }
    if (sameRelease && failing.hasCodeOf(fixed)) {
      throw fixedNode.createError(
          "the failing and fixed sides are the same; change the version, or else the sources, script or settings");
    }
    if (!sameRelease && !failing.hasCodeOf(fixed)) {
      throw fixedNode.createError(
          "the failing and fixed sides differ both in version and in sources, script, settings or dependencies,"
              + " so neither is shown to be the fix; change only one");
    }
  }

  private void addVariants(String key, Role role, List<Side> sides) {
    Side failing = sides.get(0);
    Path failingSources =
        resolveDirectoryKey(root.get("failing"), "sources", findSubdirectory("failing"));
    root.find(key)
        .ifPresent(
            variants ->
                variants
                    .getEntries()
                    .forEach(
                        (name, keys) -> {
                          if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{N} ._-]*")) {
                            throw keys.createError(
                                "the name `"
                                    + name
                                    + "` may hold only letters, digits, spaces and . _ -");
                          }
                          if (name.equals("prepare")
                              || sides.stream().anyMatch(side -> side.name().equals(name))) {
                            throw keys.createError(
                                "the name `" + name + "` is taken by another side");
                          }
                          Side side =
                              readSide(name, role, requireSideKeys(keys), failing, failingSources);
                          if (side.release().equals(failing.release())
                              && side.hasCodeOf(failing)
                              && side.hasDataOf(failing)) {
                            throw keys.createError(
                                "`" + name + "` changes nothing of the failing side");
                          }
                          sides.add(side);
                        }));
  }

  /** Returns {@code base} with the overrides in {@code keys}. */
  private Side readSide(
      String name, Role role, YamlValue keys, Side base, @Nullable Path defaultSources) {
    Engine engine = base.release().engine();
    Release release =
        keys.find("version")
            .map(version -> engine.getRelease(version.parse(Version::new)))
            .orElse(base.release());
    Script script = keys.find("script").isPresent() ? readScript(keys, engine) : base.script();
    Map<String, String> sources = readSharedSources(script);
    Path sourceDirectory = resolveDirectoryKey(keys, "sources", defaultSources);
    if (sourceDirectory != null) {
      sources.putAll(TextFiles.readJavaSources(sourceDirectory, Integer.MAX_VALUE));
    }
    Map<String, String> conf = new TreeMap<>(base.conf());
    conf.putAll(keys.getTextMap("conf"));
    List<Dependency> dependencies =
        Stream.concat(
                base.dependencies().stream(),
                DependencyReader.readAll(keys, "dependencies").stream())
            .toList();
    try {
      release.substituteVariables(dependencies);
    } catch (InvalidInputException e) {
      throw root.find("dependencies").orElse(keys).createError(String.valueOf(e.getMessage()));
    }
    return new Side(
        name,
        role,
        release,
        script,
        sources,
        conf,
        resolveDirectoryKey(keys, "data", base.data()),
        dependencies,
        base.jvm(),
        base.prepare(),
        directory);
  }

  private Side readPrepareSide(YamlValue keys, Engine caseEngine) {
    keys.requireKnownKeys("version", "script", "engine", "conf", "dependencies").get("script");
    Engine engine =
        keys.find("engine").map(name -> name.parse(fixtures::getEngine)).orElse(caseEngine);
    Side base =
        new Side(
            "prepare",
            Role.PREPARE,
            engine.getRelease(keys.get("version").parse(Version::new)),
            readScript(keys, engine),
            Map.of(),
            Map.of(),
            findSubdirectory("data"),
            List.of(),
            JvmOptionsReader.read(root),
            null);
    return readSide("prepare", Role.PREPARE, keys, base, null);
  }

  /** Reads the builders, and the Java files in the case's top directory that are not scripts. */
  private Map<String, String> readSharedSources(Script script) {
    Set<String> scriptNames = new HashSet<>(DEFAULT_SCRIPTS);
    Stream.concat(
            Stream.of("failing", "fixed", "prepare").flatMap(key -> root.find(key).stream()),
            Stream.of("controls", "workarounds")
                .flatMap(key -> root.find(key).stream())
                .flatMap(group -> group.getEntries().values().stream()))
        .forEach(keys -> scriptNames.addAll(keys.getTextList("script")));
    Map<String, String> sources = TextFiles.readJavaSources(directory, 1);
    boolean hasJavaScript = sources.keySet().removeAll(scriptNames);
    if (hasJavaScript && !script.isJava()) {
      return new TreeMap<>();
    }
    root.getList("fixtures")
        .forEach(builder -> sources.putAll(builder.parse(fixtures::readBuilderSources)));
    return sources;
  }

  private Script readScript(YamlValue keys, Engine engine) {
    Path file =
        keys.find("script")
            .map(name -> resolveWithinCase(name, Files::isRegularFile, "file"))
            .orElseGet(() -> findDefaultScript(keys));
    Script script =
        scripts.computeIfAbsent(
            engine.name() + " " + file, unused -> ScriptReader.read(file, engine));
    return root.getBoolean("confined") ? script.asUserScript(Path.of("").toAbsolutePath()) : script;
  }

  private Path findDefaultScript(YamlValue keys) {
    List<Path> existingScripts =
        DEFAULT_SCRIPTS.stream().map(directory::resolve).filter(Files::isRegularFile).toList();
    if (existingScripts.size() != 1) {
      throw keys.createError(
          "the case has "
              + (existingScripts.isEmpty() ? "neither repro.sql nor" : "both repro.sql and")
              + " Repro.java, and this side names no `script`");
    }
    return existingScripts.get(0);
  }

  private @Nullable Path resolveDirectoryKey(
      YamlValue keys, String key, @Nullable Path defaultDirectory) {
    return keys.find(key)
        .map(name -> resolveWithinCase(name, Files::isDirectory, "directory"))
        .orElse(defaultDirectory);
  }

  private Path resolveWithinCase(YamlValue name, Predicate<Path> exists, String kind) {
    Path path = name.parse(directory::resolve).normalize();
    if (!path.toAbsolutePath().startsWith(directory.toAbsolutePath().normalize())) {
      throw name.createError("`" + name.asText() + "` lies outside the case's directory");
    }
    if (!exists.test(path)) {
      throw name.createError(
          NameSuggester.formatUnknownName(
              kind,
              name.asText(),
              TextFiles.walk(directory, 1).stream()
                  .filter(exists)
                  .map(TextFiles::getFileName)
                  .toList()));
    }
    return path;
  }

  private @Nullable Path findSubdirectory(String name) {
    Path path = directory.resolve(name).normalize();
    return Files.isDirectory(path) ? path : null;
  }

  private static YamlValue requireSideKeys(YamlValue keys) {
    return keys.requireKnownKeys("version", "conf", "script", "data", "dependencies", "sources");
  }
}
