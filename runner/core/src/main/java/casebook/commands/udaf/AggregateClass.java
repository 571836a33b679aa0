package casebook.commands.udaf;

import casebook.io.InvalidInputException;
import casebook.io.NameSuggester;
import casebook.io.TextFiles;
import casebook.load.FixtureRepository;
import casebook.model.Cause;
import casebook.model.Release;
import casebook.model.Version;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * The location of a user's aggregate and the release that it runs on. Its classes are never loaded
 * here.
 *
 * @param name the binary name
 * @param sources Java files for the worker to compile, by name
 */
public record AggregateClass(
    String name, List<Path> classPath, Map<String, String> sources, Release release) {
  private static final List<EngineFamily> FAMILIES =
      List.of(
          new EngineFamily("com.aliyun.odps.udf.", "maxcompute:0.52.2-public"),
          new EngineFamily("org.apache.spark.sql.", "spark:3.5.10"),
          new EngineFamily("org.apache.hadoop.hive.ql.", "hive:3.1.3"));
  private static final Version MIN_SPARK_VERSION = new Version("2.1.0");
  private static final int MAX_ANCESTORS = 100;

  private record EngineFamily(String prefix, String defaultRelease) {}

  /**
   * Finds the class, or throws {@link InvalidInputException}.
   *
   * @param classPath jars, class directories, Java files and source directories
   * @param releaseName the release to run on, or null for the engine's default
   */
  public static AggregateClass find(
      String name, String classPath, @Nullable String releaseName, FixtureRepository fixtures) {
    List<Path> compiled = new ArrayList<>();
    Map<String, String> sources = new TreeMap<>();
    for (Path entry : parseClassPath(classPath)) {
      if (entry.toString().endsWith(".java")) {
        sources.put(TextFiles.getFileName(entry), TextFiles.read(entry));
        continue;
      }
      compiled.add(entry.toAbsolutePath());
      if (TextFiles.walk(entry, Integer.MAX_VALUE).stream()
          .noneMatch(file -> file.toString().endsWith(".class"))) {
        sources.putAll(TextFiles.readJavaSources(entry, Integer.MAX_VALUE));
      }
    }
    Map<String, Path> classes = indexClasses(compiled);
    String binaryName = resolveBinaryName(name, classes, sources);
    Release defaultRelease =
        fixtures.parseRelease(detectFamily(binaryName, classes, sources).defaultRelease);
    Release release = releaseName == null ? defaultRelease : fixtures.parseRelease(releaseName);
    if (!release.engine().equals(defaultRelease.engine())) {
      throw new InvalidInputException(
          "%s is written for %s, not %s; try --on %s"
              .formatted(name, defaultRelease.engine(), releaseName, defaultRelease));
    }
    if (release.engine().name().equals("spark") && release.version().isBefore(MIN_SPARK_VERSION)) {
      throw new InvalidInputException("udaf needs Spark " + MIN_SPARK_VERSION + " or newer");
    }
    return new AggregateClass(
        binaryName, compiled, sources, fixtures.withDriver(release, release.engine() + "-udaf"));
  }

  private static List<Path> parseClassPath(String classPath) {
    List<Path> entries = new ArrayList<>();
    for (String entry : classPath.split(File.pathSeparator, -1)) {
      Path path = Path.of(entry.replaceFirst("\\*$", ""));
      if (!Files.exists(path)) {
        throw new InvalidInputException("--classpath: no such file or directory: " + path);
      }
      if (entry.endsWith("*")) {
        TextFiles.walk(path, 1).stream()
            .filter(file -> file.toString().endsWith(".jar"))
            .forEach(entries::add);
      } else if (!entry.isEmpty()) {
        entries.add(path);
      }
    }
    return entries;
  }

  /** Maps each binary class name to the first entry that contains it. */
  private static Map<String, Path> indexClasses(List<Path> entries) {
    Map<String, Path> classes = new HashMap<>();
    for (Path entry : entries) {
      withClassPathRoot(
              entry,
              root ->
                  TextFiles.walk(root, Integer.MAX_VALUE).stream()
                      .map(file -> root.relativize(file).toString())
                      .toList())
          .stream()
          .filter(file -> file.endsWith(".class"))
          .map(file -> file.replaceFirst("\\.class$", "").replaceAll("[/\\\\]", "."))
          .forEach(name -> classes.putIfAbsent(name, entry));
    }
    return classes;
  }

  /** Resolves {@code a.Outer.Inner} to {@code a.Outer$Inner}, and appends $ for a Scala object. */
  private static String resolveBinaryName(
      String name, Map<String, Path> classes, Map<String, String> sources) {
    Set<String> knownClasses = new TreeSet<>();
    sources.forEach((file, text) -> knownClasses.addAll(findDeclaredClasses(text)));
    for (String candidate = name; ; candidate = candidate.replaceFirst("\\.([^.]*)$", "\\$$1")) {
      if (isScalaObject(candidate + "$", classes)) {
        return candidate + "$";
      }
      if (classes.containsKey(candidate) || knownClasses.contains(candidate)) {
        return candidate;
      }
      if (!candidate.contains(".")) {
        break;
      }
    }
    if (findFamilyByPackage(name).isPresent()) {
      return name;
    }
    knownClasses.addAll(classes.keySet());
    if (knownClasses.isEmpty()) {
      throw new InvalidInputException(
          "cannot find the class " + name + ": --classpath names no class or Java file");
    }
    List<String> qualifiedMatches =
        knownClasses.stream().filter(known -> known.endsWith("." + name)).toList();
    throw new InvalidInputException(
        "--classpath: "
            + NameSuggester.formatUnknownName(
                "class", name, qualifiedMatches.isEmpty() ? knownClasses : qualifiedMatches));
  }

  /**
   * Scala puts an object's code in Name$. A class's companion is there too, and extends nothing.
   */
  private static boolean isScalaObject(String name, Map<String, Path> classes) {
    Path entry = classes.get(name);
    return entry != null
        && !Cause.isPlatformFrame(
            withClassPathRoot(entry, root -> readClassFile(root, name))
                .getSuperName()
                .replace('/', '.'));
  }

  /** The names that a source may compile to: each class in it, at the top or inside the first. */
  private static List<String> findDeclaredClasses(String source) {
    String code = source.replaceAll("(?s)/\\*.*?\\*/|//[^\n]*", "");
    Matcher header = Pattern.compile("\\bpackage\\s+([\\w.]+)").matcher(code);
    String prefix = header.find() ? header.group(1) + "." : "";
    List<String> names = new ArrayList<>();
    Matcher declared =
        Pattern.compile("(\\bstatic\\s+(?:\\w+\\s+)*?)?\\b(?:class|interface)\\s+(\\w+)")
            .matcher(code);
    while (declared.find()) {
      names.add(
          (declared.group(1) == null || names.isEmpty() ? prefix : names.get(0) + "$")
              + declared.group(2));
    }
    return names;
  }

  private static EngineFamily detectFamily(
      String name, Map<String, Path> classes, Map<String, String> sources) {
    if (!classes.containsKey(name) && findFamilyByPackage(name).isEmpty()) {
      // The declaring file takes precedence; its superclass may be in another.
      return Stream.concat(
              sources.values().stream().filter(text -> findDeclaredClasses(text).contains(name)),
              sources.values().stream())
          .flatMap(text -> FAMILIES.stream().filter(family -> text.contains(family.prefix)))
          .findFirst()
          .orElseThrow(() -> createNotAggregateError(name));
    }
    Deque<String> ancestors = new ArrayDeque<>(List.of(name));
    for (int visitedCount = 0;
        !ancestors.isEmpty() && visitedCount < MAX_ANCESTORS;
        visitedCount++) {
      String next = ancestors.remove();
      Optional<EngineFamily> family = findFamilyByPackage(next);
      Path entry = classes.get(next);
      if (family.isPresent()) {
        return family.get();
      } else if (entry != null) {
        ClassReader reader = withClassPathRoot(entry, root -> readClassFile(root, next));
        Stream.concat(Stream.ofNullable(reader.getSuperName()), Stream.of(reader.getInterfaces()))
            .forEach(parent -> ancestors.add(parent.replace('/', '.')));
      } else if (!Cause.isPlatformFrame(next) && ancestors.isEmpty()) {
        throw new InvalidInputException(
            "%s extends %s, which is missing; add it to --classpath".formatted(name, next));
      }
    }
    throw createNotAggregateError(name);
  }

  private static ClassReader readClassFile(Path root, String name) {
    try {
      return new ClassReader(Files.readAllBytes(root.resolve(name.replace('.', '/') + ".class")));
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new InvalidInputException("the class file of " + name + " cannot be read: " + e);
    }
  }

  private static <T> T withClassPathRoot(Path entry, Function<Path, T> action) {
    if (Files.isDirectory(entry)) {
      return action.apply(entry);
    }
    try (FileSystem jar = FileSystems.newFileSystem(entry)) {
      return action.apply(jar.getPath("/"));
    } catch (IOException | ProviderNotFoundException e) {
      throw new InvalidInputException(
          "--classpath: " + entry + " is not a jar, a Java file or a directory");
    }
  }

  private static Optional<EngineFamily> findFamilyByPackage(String className) {
    return FAMILIES.stream().filter(family -> className.startsWith(family.prefix)).findFirst();
  }

  private static InvalidInputException createNotAggregateError(String name) {
    return new InvalidInputException(
        name
            + " is not an aggregate. It must extend MaxCompute's Aggregator, Spark's Aggregator or"
            + " UserDefinedAggregateFunction, or Hive's GenericUDAFEvaluator or a resolver");
  }
}
