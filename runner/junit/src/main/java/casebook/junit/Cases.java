package casebook.junit;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * A directory of cases, to run as tests.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> cases() {
 *   return Cases.in("src/test/cases").tests();
 * }
 * }</pre>
 *
 * <p>A confirmed case passes, and one that disagrees fails with expected and actual. One that is
 * invalid or could not run is an error, never a pass or a skip. Instances are immutable.
 */
public final class Cases {
  static final int DEFAULT_JOBS = 0;

  private final Path directory;
  private final List<String> ids;
  private final int jobs;
  private final boolean offline;
  private final Path logs;

  private Cases(Path directory, List<String> ids, int jobs, boolean offline, Path logs) {
    this.directory = directory;
    this.ids = ids;
    this.jobs = jobs;
    this.offline = offline;
    this.logs = logs;
  }

  /** The cases in a directory of case directories, or the one case in its own directory. */
  public static Cases in(Path directory) {
    return new Cases(directory, List.of(), DEFAULT_JOBS, false, Path.of("target", "casebook-logs"));
  }

  /**
   * As {@link #in(Path)}. Maven and IDEs resolve a relative path against the module's directory.
   */
  public static Cases in(String directory) {
    return in(Path.of(directory));
  }

  /** Only the cases with these ids, or all of them if none is given. */
  public Cases only(String... caseIds) {
    return new Cases(directory, List.of(caseIds), jobs, offline, logs);
  }

  /**
   * Sets the number of concurrent workers. The default is one for each core, as far as memory
   * allows.
   */
  public Cases jobs(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("jobs must be at least 1, not " + count);
    }
    return new Cases(directory, ids, count, offline, logs);
  }

  /** Downloads nothing: a case whose jars or JDK are missing could not run. */
  public Cases offline() {
    return new Cases(directory, ids, jobs, true, logs);
  }

  /** Sets the directory for the engines' output. The default is {@code target/casebook-logs}. */
  public Cases logsTo(Path logDirectory) {
    return new Cases(directory, ids, jobs, offline, logDirectory);
  }

  /** A test for each case, named by its id. Nothing runs until a test does. */
  public Stream<DynamicTest> tests() {
    return BundledRunner.get().createTests(directory, ids, jobs, offline, logs.toAbsolutePath());
  }
}
