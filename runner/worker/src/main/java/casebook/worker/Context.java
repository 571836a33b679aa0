package casebook.worker;

import casebook.worker.internal.Request;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.Map;

/** What a run gives to its driver, and to a Java script that declares a parameter of this type. */
public final class Context {
  private final Request request;
  private final ClassLoader classLoader;

  public Context(Request request, ClassLoader classLoader) {
    this.request = request;
    this.classLoader = classLoader;
  }

  /** A copy of the side's data directory; empty if the case has no data. */
  public Path data() {
    return Paths.get(request.directory, Request.DATA);
  }

  /** A scratch directory, empty except for what {@code prepare} wrote. */
  public Path tmp() {
    return Paths.get(request.directory, Request.TMP);
  }

  /** A scratch directory for the driver's own files, such as a warehouse. */
  public Path engineFolder() {
    return Paths.get(request.directory, Request.ENGINE);
  }

  /** The engine's settings, overlaid with the case's and then the side's. */
  public Map<String, String> conf() {
    return Collections.unmodifiableMap(request.conf);
  }

  /** Whether this runs a user's script, which must not write outside its scratch directories. */
  public boolean isUserScript() {
    return request.workingDirectory != null;
  }

  /** The base of the script's relative paths: the user's working directory, or a case's tmp. */
  public Path workingDirectory() {
    return request.workingDirectory == null ? tmp() : Paths.get(request.workingDirectory);
  }

  /** The release under test, such as {@code 3.5.10}. */
  public String version() {
    return request.version;
  }

  /** Loads the case's classes. Runs that have no Java sources all share one loader. */
  public ClassLoader classLoader() {
    return classLoader;
  }
}
