package casebook.execute;

import static java.util.Comparator.comparingInt;

import casebook.io.TextFiles;
import casebook.model.Installation;
import casebook.model.Release;
import casebook.model.WorkerKind;
import casebook.worker.internal.Worker;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The command line and environment of a worker, wherever it runs. */
public final class WorkerCommand {
  // Runs are short, so start-up is all that counts: C1 alone and the serial collector.
  private static final List<String> FLAGS =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-Xms512m",
          "-Xmx2g",
          "-XX:MetaspaceSize=256m",
          "-XX:ReservedCodeCacheSize=160m",
          "-XX:-UsePerfData",
          // Without this, a hot JVM drops the message and trace of a repeated exception.
          "-XX:-OmitStackTraceInFastThrow",
          "-Djava.awt.headless=true");

  // JDK 8 has no class archive for an engine, so it loads each class from its jar. Its tables of
  // names and classes do not grow, and are sized for a far smaller program.
  private static final List<String> JDK_8_FLAGS =
      List.of(
          "-XX:+UnlockExperimentalVMOptions",
          "-XX:SymbolTableSize=400009",
          "-XX:PredictedLoadedClassCount=20000",
          "-XX:-UseBiasedLocking");

  private WorkerCommand() {}

  /**
   * Returns the command line up to the main class.
   *
   * @param workerClassPath the entries of {@link #getWorkerClassPath}, as the worker sees them
   */
  public static List<String> buildCommand(
      Release release,
      Installation installation,
      List<String> flags,
      List<Path> workerClassPath,
      Path home) {
    List<String> command =
        new ArrayList<>(List.of(installation.jdk().getJavaExecutable().toString()));
    command.addAll(FLAGS);
    // The engine's jars come first: a class archive holds for any class path that starts with them.
    List<Path> classPath = new ArrayList<>(installation.jars());
    if (installation.jdk().major() == 8) {
      command.addAll(JDK_8_FLAGS);
      // A distribution keeps its order, as one of its jars may patch another.
      if (release.distribution() == null) {
        classPath.sort(comparingInt(jar -> getJarPriority(jar, release.engine().firstJars())));
      }
    }
    command.addAll(List.of("-Djava.io.tmpdir=" + home, "-Duser.home=" + home));
    // A release that is defined for a newer JDK may run on an image's JDK 8, which has no modules.
    flags.stream()
        .filter(flag -> installation.jdk().major() > 8 || !flag.startsWith("--add-opens="))
        .forEach(command::add);
    classPath.addAll(workerClassPath);
    command.addAll(List.of("-cp", Installation.joinClassPath(classPath)));
    return command;
  }

  public static List<String> buildFlags(WorkerKind kind, List<String> archiveFlags) {
    return Stream.of(archiveFlags, kind.release().getFlags(), kind.flags())
        .flatMap(List::stream)
        .toList();
  }

  public static List<Path> getWorkerClassPath() {
    return List.of(getCodeLocation(Worker.class), getCodeLocation(Nullable.class));
  }

  public static Map<String, String> buildEnvironment(WorkerKind kind, Path home) {
    Map<String, String> environment =
        new TreeMap<>(
            Map.of("HOME", home.toString(), "LC_ALL", "C.UTF-8", "TZ", getTimeZone(kind)));
    environment.putAll(kind.release().engine().environment());
    return environment;
  }

  private static int getJarPriority(Path jar, List<String> prefixes) {
    return (int)
        prefixes.stream()
            .takeWhile(prefix -> !TextFiles.getFileName(jar).startsWith(prefix))
            .count();
  }

  /** Returns the JVM's time zone, which native code reads from {@code TZ}. */
  private static String getTimeZone(WorkerKind kind) {
    String flag = "-Duser.timezone=";
    return kind.flags().stream()
        .filter(candidate -> candidate.startsWith(flag))
        .findFirst()
        .orElseThrow()
        .substring(flag.length());
  }

  static Path getCodeLocation(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }
}
