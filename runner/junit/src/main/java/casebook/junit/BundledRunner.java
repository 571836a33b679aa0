package casebook.junit;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;

/**
 * The runner and the fixtures that this jar bundles, unpacked for the life of the JVM. The runner
 * has a class loader of its own, which shares only the JDK and JUnit with the project under test,
 * so that each keeps its own Jackson, SLF4J and the like.
 */
final class BundledRunner {
  private static @Nullable BundledRunner instance;

  private final Path home;
  private final ClassLoader loader;

  private BundledRunner() throws IOException {
    home = Files.createTempDirectory("casebook-junit");
    home.toFile().deleteOnExit();
    List<URL> classPath = new ArrayList<>();
    classPath.add(BundledRunner.class.getProtectionDomain().getCodeSource().getLocation());
    for (Path file : unpack(home)) {
      if (file.startsWith(home.resolve("lib"))) {
        classPath.add(file.toUri().toURL());
      }
    }
    loader = new URLClassLoader(classPath.toArray(URL[]::new), new JdkAndJunitClassLoader());
  }

  static synchronized BundledRunner get() {
    if (instance == null) {
      try {
        instance = new BundledRunner();
      } catch (IOException e) {
        throw new UncheckedIOException("cannot unpack Casebook's runner: " + e, e);
      }
    }
    return instance;
  }

  /** Creates a {@link CaseTests} in the runner's loader, and returns its tests. */
  Stream<DynamicTest> createTests(
      Path cases, List<String> ids, int jobs, boolean offline, Path logs) {
    try {
      var constructor = loader.loadClass("casebook.junit.CaseTests").getDeclaredConstructors()[0];
      constructor.setAccessible(true);
      List<DynamicTest> tests = new ArrayList<>();
      ((Iterable<?>) constructor.newInstance(home, cases, ids, jobs, offline, logs))
          .forEach(test -> tests.add((DynamicTest) test));
      return tests.stream();
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot load Casebook's runner", e);
    }
  }

  private static List<Path> unpack(Path directory) throws IOException {
    InputStream archive =
        requireNonNull(
            BundledRunner.class.getResourceAsStream("runner.zip"),
            "casebook-junit lacks its runner.zip, which `mvn package` adds");
    List<Path> files = new ArrayList<>();
    try (ZipInputStream zip = new ZipInputStream(archive)) {
      // A directory precedes its entries, so deleteOnExit deletes it after them.
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        Path path = directory.resolve(entry.getName());
        path.toFile().deleteOnExit();
        if (entry.isDirectory()) {
          Files.createDirectories(path);
        } else {
          Files.copy(zip, path);
          files.add(path);
        }
      }
    }
    return files;
  }

  private static final class JdkAndJunitClassLoader extends ClassLoader {
    JdkAndJunitClassLoader() {
      super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.startsWith("org.junit.") || name.startsWith("org.opentest4j.")) {
        return Class.forName(name, false, BundledRunner.class.getClassLoader());
      }
      throw new ClassNotFoundException(name);
    }
  }
}
