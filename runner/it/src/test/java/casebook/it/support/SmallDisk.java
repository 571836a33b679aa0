package casebook.it.support;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import casebook.model.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A 4 MB tmpfs in a mount namespace that only the test's processes enter. */
public record SmallDisk(Process namespaceProcess, Path mount) implements AutoCloseable {
  /** Skips the test if user namespaces are unavailable. */
  public static SmallDisk mountAt(Path mount) throws IOException {
    String skipMessage = "a full disk needs Linux's user namespaces, with unshare and nsenter";
    assumeTrue(Host.current().findExecutable("unshare").isPresent(), skipMessage);
    Process namespaceProcess =
        new ProcessBuilder(
                "unshare",
                "--map-root-user",
                "--mount",
                "sh",
                "-c",
                "mount -t tmpfs -o size=4m small \"$0\" && echo && read -r _",
                mount.toString())
            .start();
    assumeTrue(namespaceProcess.getInputStream().read() == '\n', skipMessage);
    return new SmallDisk(namespaceProcess, mount);
  }

  public ProcessBuilder enter(ProcessBuilder program) {
    ProcessBuilder namespacedCommand =
        new ProcessBuilder(
            "nsenter",
            "--target=" + namespaceProcess.pid(),
            "--user",
            "--mount",
            "--preserve-credentials");
    namespacedCommand.command().addAll(program.command());
    namespacedCommand.environment().putAll(program.environment());
    return namespacedCommand;
  }

  /** Translates {@code path} in the namespace to a path that the test process can open. */
  public Path resolveFromHost(Path path) {
    return Path.of("/proc/" + namespaceProcess.pid() + "/root" + path);
  }

  public void fill() {
    assertThatThrownBy(
            () -> Files.write(resolveFromHost(mount.resolve("filler")), new byte[5 << 20]))
        .hasMessageContaining("No space left");
  }

  public void free() throws IOException {
    Files.delete(resolveFromHost(mount.resolve("filler")));
  }

  @Override
  public void close() {
    namespaceProcess.destroy();
  }
}
