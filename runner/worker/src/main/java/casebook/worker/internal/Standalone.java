package casebook.worker.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import casebook.worker.Context;
import casebook.worker.Driver;
import casebook.worker.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Runs one script on a driver in this JVM, for the test of an exported project. Relative paths
 * start at the test's module.
 */
public final class Standalone implements AutoCloseable {
  // The output of the prepare module, and its original path, which its files may contain.
  private static final Path PREPARED_FILES = Paths.get("../prepare/target/written");
  private static final Path PREPARED_PATH = Paths.get("../prepare/target/written-at");

  private final Driver driver;
  private final Path directory;
  private final Map<String, String> settings = new TreeMap<>();
  private final List<String> statements = new ArrayList<>();
  private @Nullable String scriptClass;
  private @Nullable Session session;

  private Standalone(Driver driver, Path directory, @Nullable Path preparedFiles)
      throws IOException {
    this.driver = driver;
    this.directory = directory;
    Files.createDirectory(directory.resolve(Request.ENGINE));
    Files.createDirectory(directory.resolve(Request.DATA));
    Directories.copy(preparedFiles, directory.resolve(Request.TMP));
  }

  public static Standalone create(Driver driver) throws IOException {
    return new Standalone(driver, Files.createTempDirectory("repro").toRealPath(), null);
  }

  /** Creates a run whose {@code ${tmp}} contains what the prepare module wrote. */
  public static Standalone createAfterPrepare(Driver driver) throws IOException {
    Path directory = Paths.get(new String(Files.readAllBytes(PREPARED_PATH), UTF_8));
    return new Standalone(driver, Files.createDirectory(directory), PREPARED_FILES);
  }

  public Path getDirectory() {
    return directory;
  }

  public void putSetting(String key, String value) {
    settings.put(key, Request.expand(value, directory));
  }

  /** Adds a statement. The last statement is the one under test. */
  public void addStatement(String statement) {
    statements.add(Request.expand(statement, directory));
  }

  /**
   * Sets a class with an optional {@code setUp} method, and {@code observe}, which is under test.
   */
  public void setScript(Class<?> type) {
    scriptClass = type.getName();
  }

  /** Copies the directory {@code path} to {@code ${data}}. */
  public void copyData(String path) throws IOException {
    Directories.copy(Paths.get(path), directory.resolve(Request.DATA));
  }

  /** Starts the engine and runs the set-up. Returns the step under test. */
  public ResultAssertion.Query runSetUp() throws Throwable {
    Sources noSources = new Sources(Collections.emptyMap(), "");
    String version = ReproEnvironment.getEngineVersion();
    Request request =
        new Request(
            directory.toString(), version, settings, noSources, noSources, statements, scriptClass);
    Context context = new Context(request, requireNonNull(driver.getClass().getClassLoader()));
    Session opened = driver.open(context);
    session = opened;
    ObservedStep last = ObservedStep.runSetUp(request, context, opened);
    return () -> opened.collect(last.run());
  }

  /** Runs the whole script, and saves its {@code ${tmp}} for {@link #createAfterPrepare}. */
  public void runPrepare() throws Throwable {
    Directories.delete(PREPARED_FILES);
    runSetUp().execute();
    closeSession();
    Directories.copy(directory.resolve(Request.TMP), PREPARED_FILES);
    Files.write(PREPARED_PATH, directory.toString().getBytes(UTF_8));
  }

  @Override
  public void close() throws IOException {
    try {
      closeSession();
    } finally {
      Directories.delete(directory);
    }
  }

  private void closeSession() throws IOException {
    try {
      if (session != null) {
        session.close();
      }
    } catch (Exception e) {
      throw new IOException("cannot close the engine's session", e);
    } finally {
      session = null;
    }
  }
}
