package casebook.worker.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles drivers and cases with the worker's own JDK, against the release that it runs. */
final class SourceCompiler {
  private static final String OVERLAY_SOURCE = "spark-guard/Overlay.java";

  private final List<File> classPath = new ArrayList<>();
  // Kept between runs: opening a release's jars costs more than compiling a case.
  private @Nullable StandardJavaFileManager fileManager;

  SourceCompiler() {
    Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getProperty("java.class.path", ""))
        .forEach(entry -> classPath.add(new File(entry)));
  }

  /** Lets later sources use these classes. */
  void extendClassPath(Sources sources) {
    classPath.add(new File(sources.classes));
  }

  /** Returns a loader for the sources' classes, and compiles them unless they are cached intact. */
  ClassLoader load(Sources sources, ClassLoader parent) throws IOException, CompilationException {
    Path classes = Paths.get(sources.classes);
    if (!isIntact(classes)) {
      Path temporaryDirectory =
          Files.createTempDirectory(
              Files.createDirectories(requireNonNull(classes.getParent())), "draft");
      try {
        compile(sources.files, temporaryDirectory);
        Files.createFile(getChecksumFile(temporaryDirectory));
        if (Files.exists(classes) && !isIntact(classes)) {
          Directories.delete(classes);
        }
        Files.move(temporaryDirectory, classes, StandardCopyOption.ATOMIC_MOVE);
      } catch (IOException e) {
        // Another worker may have finished the same sources first.
        if (!isIntact(classes)) {
          throw e;
        }
      } finally {
        Directories.delete(temporaryDirectory);
      }
    }
    return new URLClassLoader(new URL[] {classes.toUri().toURL()}, parent);
  }

  /** Returns the binary names of the classes that the sources compiled to. */
  static List<String> listClassNames(Sources sources) throws IOException {
    return listClassFiles(Paths.get(sources.classes)).stream()
        .map(file -> file.toString().replace(File.separatorChar, '.').replaceFirst("\\.class$", ""))
        .collect(toList());
  }

  /** A damaged class would fail as if the case had, and so give a false verdict. */
  private static boolean isIntact(Path classes) {
    try {
      return Files.isDirectory(classes) && Files.exists(getChecksumFile(classes));
    } catch (IOException | UncheckedIOException beingReplaced) {
      return false;
    }
  }

  /** Returns the marker file whose name contains the current checksum of {@code classes}. */
  private static Path getChecksumFile(Path classes) throws IOException {
    CRC32 checksum = new CRC32();
    for (Path file : listClassFiles(classes)) {
      byte[] bytes = Files.readAllBytes(classes.resolve(file));
      checksum.update(bytes, 0, bytes.length);
    }
    return classes.resolve("checksum-" + checksum.getValue());
  }

  private static List<Path> listClassFiles(Path classes) throws IOException {
    try (Stream<Path> paths = Files.walk(classes)) {
      return paths
          .filter(path -> path.toString().endsWith(".class"))
          .map(classes::relativize)
          .sorted()
          .collect(toList());
    }
  }

  private void compile(Map<String, String> sources, Path output)
      throws IOException, CompilationException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      EclipseCompiler.compile(sources, classPath, output);
      return;
    }
    if (fileManager == null) {
      fileManager = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
    }
    fileManager.setLocation(StandardLocation.CLASS_PATH, classPath);
    fileManager.setLocation(StandardLocation.SOURCE_PATH, Collections.emptyList());
    fileManager.setLocation(StandardLocation.CLASS_OUTPUT, Collections.singleton(output.toFile()));
    List<JavaFileObject> units = new ArrayList<>();
    sources.forEach((name, text) -> units.add(new InMemorySource(name, text)));
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> options =
        new ArrayList<>(Arrays.asList("-g", "-parameters", "-proc:none", "-nowarn"));
    if (sources.containsKey(OVERLAY_SOURCE)) {
      // A cluster's executors load these classes, and may run an older JDK than this worker.
      options.addAll(Arrays.asList("-source", "8", "-target", "8"));
    }
    if (!compiler.getTask(null, fileManager, diagnostics, options, null, units).call()) {
      throw new CompilationException(
          diagnostics.getDiagnostics().stream()
              .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
              .map(SourceCompiler::formatDiagnostic)
              .collect(joining("\n")));
    }
  }

  private static String formatDiagnostic(Diagnostic<? extends JavaFileObject> diagnostic) {
    JavaFileObject source = diagnostic.getSource();
    String location =
        source == null ? "" : source.getName() + ":" + diagnostic.getLineNumber() + ": ";
    return location + diagnostic.getMessage(Locale.ROOT);
  }

  private static final class InMemorySource extends SimpleJavaFileObject {
    private final String name;
    private final String text;

    InMemorySource(String name, String text) {
      super(new File("/", name).toURI(), Kind.SOURCE);
      this.name = name;
      this.text = text;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }
}
