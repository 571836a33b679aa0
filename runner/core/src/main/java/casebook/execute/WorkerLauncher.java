package casebook.execute;

import casebook.model.Installation;
import casebook.model.ProvisionException;
import casebook.model.WorkerKind;
import casebook.provision.Provisioner;
import casebook.worker.internal.Sources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Starts workers, as child processes, or in containers. */
public interface WorkerLauncher {
  /** Provides the JDK and the jars for a worker of {@code kind}. */
  Installation install(WorkerKind kind, Provisioner provisioner) throws ProvisionException;

  /** Returns the directory for compiled classes, as a worker sees it. */
  Path getClassDirectory(Provisioner provisioner);

  /** Returns {@code directory} as a worker sees it. */
  RunDirectory mapDirectory(RunDirectory directory);

  WorkerChannel start(Launch launch) throws IOException;

  /** Lets workers that start later read these files of the user's, each at its own path. */
  default void allowReading(List<Path> files) {}

  /** Called once the runner has deleted its scratch directory. */
  default void onScratchDeleted(Path scratch) {}

  /**
   * What a worker starts with.
   *
   * @param directory the worker's own directory, for its log and its responses
   * @param scratch the runner's scratch directory, which must be deleted even if the runner is
   *     killed
   * @param runCount how many runs it is started for
   * @param sources all that the worker is likely to compile, the driver first
   */
  record Launch(
      WorkerKind kind,
      Installation installation,
      Provisioner provisioner,
      Path directory,
      Path scratch,
      int runCount,
      Supplier<List<Sources>> sources) {
    public Path getLogFile() {
      return directory.resolve("log");
    }

    /** Returns the file that lists the classes that the worker has loaded, for a class archive. */
    public Path getClassListFile() {
      return directory.resolve("classes");
    }
  }
}
