package casebook.worker.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Compiles Java 8 on a JRE, for which the runner puts Eclipse's compiler on the class path. */
final class EclipseCompiler {
  private static final String PACKAGE = "org.eclipse.jdt.core.compiler.";

  private EclipseCompiler() {}

  static void compile(Map<String, String> sources, List<File> classPath, Path outputDirectory)
      throws IOException, CompilationException {
    List<String> arguments =
        new ArrayList<>(
            Arrays.asList(
                "-Xemacs",
                "-1.8",
                "-g",
                "-parameters",
                "-proc:none",
                "-nowarn",
                "-encoding",
                "UTF-8"));
    arguments.addAll(Arrays.asList("-d", outputDirectory.toString(), "-classpath"));
    arguments.add(classPath.stream().map(File::getPath).collect(joining(File.pathSeparator)));
    Path sourceDirectory = Files.createTempDirectory("sources");
    try {
      for (Map.Entry<String, String> source : sources.entrySet()) {
        Path file = sourceDirectory.resolve(source.getKey());
        Files.createDirectories(requireNonNull(file.getParent()));
        arguments.add(Files.write(file, source.getValue().getBytes(UTF_8)).toString());
      }
      StringWriter diagnostics = new StringWriter();
      if (!runBatchCompiler(arguments, new PrintWriter(diagnostics))) {
        throw new CompilationException(diagnostics.toString().replace(sourceDirectory + "/", ""));
      }
    } finally {
      Directories.delete(sourceDirectory);
    }
  }

  private static boolean runBatchCompiler(List<String> arguments, PrintWriter output)
      throws IOException {
    try {
      return Boolean.TRUE.equals(
          Class.forName(PACKAGE + "batch.BatchCompiler")
              .getMethod(
                  "compile",
                  String[].class,
                  PrintWriter.class,
                  PrintWriter.class,
                  Class.forName(PACKAGE + "CompilationProgress"))
              .invoke(null, arguments.toArray(new String[0]), output, output, null));
    } catch (ReflectiveOperationException e) {
      throw new IOException(System.getProperty("java.home") + " has no usable Java compiler", e);
    }
  }
}
