package casebook.worker.guard;

import casebook.worker.Session.WriteRefusedException;
import java.io.File;
import java.net.NetPermission;
import java.nio.file.LinkPermission;
import java.nio.file.Path;
import java.security.Permission;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The security manager of a worker or Spark executor that runs users' scripts. It refuses file
 * changes outside the scratch directories, and the operations whose effects it could not check:
 * subprocesses, network connections and native libraries.
 *
 * <p>{@code -Djava.security.manager} installs it before any engine code runs, and a JDK without
 * security managers refuses to start. It has no static methods, which SQL's {@code reflect} could
 * call.
 */
@SuppressWarnings("removal") // Workers run on JDK 8 to 23.
public final class WriteGuard extends SecurityManager {
  /** The system property for a writable directory that a driver and its executors share. */
  public static final String SHARED_DIRECTORY_PROPERTY = "casebook.guard.sharedDirectory";

  // Hadoop and Spark run these to read file and system attributes.
  private static final List<String> READ_ONLY_PROGRAMS =
      Arrays.asList("getconf", "id", "ls", "readlink", "stat", "uname");
  // The engine's compression codecs, transports and local stores.
  private static final String[] NATIVE_LIBRARY_LOADERS = {
    "com.github.luben.zstd.",
    "io.netty.",
    "net.jpountz.",
    "org.apache.commons.crypto.",
    "org.apache.hadoop.",
    "org.fusesource.",
    "org.rocksdb.",
    "org.xerial.snappy."
  };
  private static final String SPARK_TRANSPORT_THREADS = "(rpc|shuffle|files)-client-.*";
  private static final String SQL_REFLECT =
      "org.apache.spark.sql.catalyst.expressions.CallMethodViaReflection";

  // A standalone Spark worker creates these for each application. Null except in an executor.
  private final @Nullable String executorDirectories = System.getenv("SPARK_EXECUTOR_DIRS");
  private final List<String> initialDirectories = new ArrayList<>();
  private final AtomicReference<@Nullable WriteRefusedException> firstRefusal =
      new AtomicReference<>();
  private @Nullable WritableDirectories writableDirectories;

  /** Called during JVM start-up, when the NIO file system and lambdas are not usable yet. */
  public WriteGuard() {
    initialDirectories.add(System.getProperty("java.io.tmpdir"));
    String sharedDirectory = System.getProperty(SHARED_DIRECTORY_PROPERTY);
    if (sharedDirectory != null) {
      initialDirectories.add(sharedDirectory);
    }
    if (executorDirectories != null && !executorDirectories.isEmpty()) {
      initialDirectories.addAll(Arrays.asList(executorDirectories.split(File.pathSeparator, -1)));
    }
  }

  /** Makes {@code directory} writable. Only Casebook's own code may call this. */
  public void allowWrites(Path directory) {
    if (!new CallStack().isCasebookOnly()) {
      throw refuse("make " + directory + " writable");
    }
    getWritableDirectories().add(directory.toString());
  }

  /** Returns and clears the first refusal since the last call. An engine may have caught it. */
  public @Nullable WriteRefusedException takeRefusal() {
    return firstRefusal.getAndSet(null);
  }

  /** Records a refusal of {@code operation}, and returns the exception to throw. */
  public WriteRefusedException refuse(String operation) {
    WriteRefusedException refusal =
        new WriteRefusedException(
            "refused to "
                + operation
                + ": a script may not change anything outside its scratch directory");
    firstRefusal.compareAndSet(null, refusal);
    return refusal;
  }

  @Override
  public void checkWrite(String file) {
    checkChange("write to ", file);
  }

  @Override
  public void checkDelete(String file) {
    checkChange("delete ", file);
  }

  @Override
  public void checkExec(String program) {
    CallStack stack = new CallStack();
    boolean isEngineCommand =
        stack.contains(
                "org.apache.hadoop.util.Shell.<clinit>",
                "org.apache.hadoop.security.ShellBasedUnixGroupsMapping.")
            || (program.equals("chmod") && stack.contains("org.apache.spark.util.Utils$.fetchFile"))
            || (READ_ONLY_PROGRAMS.contains(program) && !stack.contains(SQL_REFLECT));
    if (isEngineCommand) {
      return;
    }
    if (stack.contains("org.apache.spark.network.util.JavaUtils.deleteRecursively")) {
      // Spark catches this and deletes through java.io, where each file is checked.
      throw new SecurityException("subprocess " + program + " is disabled");
    }
    throw refuse("run the program " + program);
  }

  @Override
  public void checkConnect(String host, int port) {
    boolean isNameLookup = port == -1;
    if (!isNameLookup && !Thread.currentThread().getName().matches(SPARK_TRANSPORT_THREADS)) {
      throw refuse("connect to " + host + ":" + port);
    }
  }

  @Override
  public void checkConnect(String host, int port, Object context) {
    checkConnect(host, port);
  }

  @Override
  public void checkLink(String libraryName) {
    if (!new CallStack().isLibraryLoadedBy(NATIVE_LIBRARY_LOADERS)) {
      throw refuse("load the native library " + new File(libraryName).getName());
    }
  }

  @Override
  public void checkPermission(Permission permission) {
    if (permission instanceof LinkPermission && !new CallStack().isCasebookOnly()) {
      throw refuse("create a " + permission.getName() + " link");
    }
    if (permission instanceof NetPermission
        && permission.getName().equals("accessUnixDomainSocket")) {
      throw refuse("use a Unix domain socket");
    }
    if (permission instanceof RuntimePermission
        && permission.getName().equals("setSecurityManager")) {
      throw refuse("replace the security manager");
    }
  }

  @Override
  public void checkPermission(Permission permission, Object context) {
    checkPermission(permission);
  }

  // These two are overridden for speed: the defaults allocate a permission on each call.
  @Override
  public void checkRead(String file) {}

  @Override
  public void checkPackageAccess(String packageName) {}

  private void checkChange(String operation, String file) {
    if (file.equals("/dev/null") || getWritableDirectories().contains(file)) {
      return;
    }
    CallStack stack = new CallStack();
    boolean isAccessQuery =
        stack.contains("java.io.File.canWrite", "java.nio.file.Files.isWritable");
    // A cluster's administrator may send the executors' logs anywhere.
    boolean isLogAppender =
        executorDirectories != null
            && stack.contains("org.apache.log4j.", "org.apache.logging.log4j.")
            && !stack.contains(SQL_REFLECT);
    if (!isAccessQuery && !isLogAppender && !stack.isCasebookOnly()) {
      throw refuse(operation + file);
    }
  }

  private WritableDirectories getWritableDirectories() {
    synchronized (initialDirectories) {
      if (writableDirectories == null) {
        writableDirectories = new WritableDirectories();
        for (String directory : initialDirectories) {
          writableDirectories.add(directory);
        }
      }
      return writableDirectories;
    }
  }
}
