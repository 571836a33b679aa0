package casebook.execute.container;

import static java.util.Objects.requireNonNull;

import casebook.worker.internal.ContainerWorker;
import com.github.dockerjava.api.command.CreateContainerCmd;
import com.github.dockerjava.api.model.Capability;
import com.github.dockerjava.api.model.HealthCheck;
import com.github.dockerjava.api.model.LogConfig;
import com.github.dockerjava.api.model.Mount;
import com.github.dockerjava.api.model.MountType;
import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Denies a container the network, root, and every file of this machine's but for a few that it may
 * read. It can write to {@code /tmp} alone, which is a tmpfs.
 *
 * @param memoryGigabytes the limit on memory, {@code /tmp} included
 */
record ContainerSecurityConfig(int memoryGigabytes, long user, long group) {
  private static final long NOBODY = 65534;
  private static final long MAX_THREADS = 4096;

  /**
   * The runner's own user, who can read its files, unless that is root. A rootless engine maps uid
   * 0 to that user, and every other uid to one that cannot read the user's files.
   */
  static ContainerSecurityConfig of(int memoryGigabytes, boolean rootless) {
    if (rootless) {
      return new ContainerSecurityConfig(memoryGigabytes, 0, 0);
    }
    UnixSystem system = new UnixSystem();
    return system.getUid() == 0
        ? new ContainerSecurityConfig(memoryGigabytes, NOBODY, NOBODY)
        : new ContainerSecurityConfig(memoryGigabytes, system.getUid(), system.getGid());
  }

  /** Returns an {@code /etc/passwd} entry: Hadoop refuses to start as a user who has no name. */
  String formatPasswdEntry() {
    return "casebook:x:" + user + ":" + group + "::" + ContainerWorker.HOME + ":/bin/sh\n";
  }

  Consumer<CreateContainerCmd> createModifier(Map<Path, Path> mounts) throws IOException {
    List<Mount> readOnly = new ArrayList<>();
    for (Map.Entry<Path, Path> mount : mounts.entrySet()) {
      Path source = mount.getValue().toRealPath();
      // The JVM would silently skip an unreadable jar.
      if (user == NOBODY
          && !Files.getPosixFilePermissions(source).contains(PosixFilePermission.OTHERS_READ)) {
        throw new IOException(
            "a container does not run as root, so cannot read "
                + source
                + "; let others read it (chmod o+r)");
      }
      readOnly.add(
          new Mount()
              .withType(MountType.BIND)
              .withSource(source.toString())
              .withTarget(mount.getKey().toString())
              .withReadOnly(true));
    }
    long bytes = (long) memoryGigabytes << 30;
    return create ->
        requireNonNull(
                create
                    .withUser(user + ":" + group)
                    .withHostName("localhost")
                    .withWorkingDir(ContainerWorker.HOME)
                    .withHealthcheck(new HealthCheck().withTest(List.of("NONE")))
                    .getHostConfig())
            .withNetworkMode("none")
            .withReadonlyRootfs(true)
            .withMounts(readOnly)
            // Engines unpack native libraries here, and load them.
            .withTmpFs(Map.of(ContainerWorker.HOME, "rw,exec,mode=1777,size=" + bytes / 2))
            .withMemory(bytes)
            .withMemorySwap(bytes)
            .withPidsLimit(MAX_THREADS)
            .withCapDrop(Capability.ALL)
            .withSecurityOpts(List.of("no-new-privileges"))
            .withLogConfig(new LogConfig(LogConfig.LoggingType.NONE))
            .withAutoRemove(true);
  }
}
