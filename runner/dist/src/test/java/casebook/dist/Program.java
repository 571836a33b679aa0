package casebook.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A program that a test has started, as a user would from a shell. */
record Program(Process process, Path output) {
  static final Path HOME = Path.of(System.getProperty("casebook.home"));
  static final String VERSION = System.getProperty("casebook.version");

  /** An exit status, with standard output and error together. */
  record Result(int status, String output) {
    String assertSuccess() {
      assertThat(status).as(output).isZero();
      return output;
    }
  }

  static Program start(Path directory, Map<String, String> environment, Object... command)
      throws IOException {
    Path output = Files.createTempFile("output", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(Stream.of(command).map(Object::toString).toList())
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    builder.environment().putAll(environment);
    return new Program(builder.start(), output);
  }

  static Result run(Path directory, Object... command) throws Exception {
    return start(directory, Map.of(), command).awaitResult();
  }

  /** Writes a shell script as a stub for a program. */
  static void writeScript(Path file, String body) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, "#!/bin/sh\n" + body + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }

  Result awaitResult() throws Exception {
    try {
      boolean exited = process.waitFor(20, TimeUnit.MINUTES);
      String text = Files.readString(output);
      assertThat(exited).as(text).isTrue();
      return new Result(process.exitValue(), text);
    } finally {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
      Files.delete(output);
    }
  }
}
