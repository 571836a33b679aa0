package casebook.cli.option;

import static java.nio.charset.StandardCharsets.UTF_8;

import casebook.cli.output.Terminal;
import casebook.model.Host;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The environment and standard streams of the process that a command runs in.
 *
 * @param home Casebook's installation directory, with the bundled cases and fixtures
 */
public record CliEnvironment(Path home, Host host, Terminal terminal, InputStream input) {
  private static final int FILE_TYPE_MASK = 0xF000;
  private static final int FILE_TYPE_FIFO = 0x1000;

  @SuppressWarnings("SystemOut")
  public static CliEnvironment ofProcess() {
    Host host = Host.current();
    // The launcher reports which streams are terminals, as Java cannot detect that.
    String terminals =
        host.environment().getOrDefault("TERM", "dumb").equals("dumb")
            ? ""
            : System.getProperty("casebook.terminals", "");
    boolean useColor =
        terminals.contains("out") && host.environment().getOrDefault("NO_COLOR", "").isEmpty();
    return new CliEnvironment(
        Path.of(System.getProperty("casebook.home", "")).toAbsolutePath(),
        host,
        new Terminal(
            new OutputStreamWriter(openStandardOutput(), UTF_8),
            new OutputStreamWriter(System.err, UTF_8),
            useColor,
            terminals.contains("err")),
        System.in);
  }

  /**
   * Returns a stream that throws on a write error, which {@code System.out} does not. A pipe is the
   * exception: its only error is that the reader has stopped early, as {@code head} does.
   */
  @SuppressWarnings("SystemOut")
  private static OutputStream openStandardOutput() {
    return isStandardOutputPipe() ? System.out : new FileOutputStream(FileDescriptor.out);
  }

  private static boolean isStandardOutputPipe() {
    try {
      int mode = (Integer) Files.getAttribute(Path.of("/dev/fd/1"), "unix:mode");
      return (mode & FILE_TYPE_MASK) == FILE_TYPE_FIFO;
    } catch (IOException e) {
      return false;
    }
  }
}
