package casebook.provision.jdk;

import dev.jbang.devkitman.util.OsUtils;

/** The operating system and the processor architecture. */
public record Platform(OsUtils.OS os, OsUtils.Arch architecture) {
  public static Platform detect() {
    return new Platform(OsUtils.getOS(), OsUtils.getArch());
  }

  /**
   * Whether JDK {@code major} must be an x64 build, run by Rosetta. Temurin has no JDK 8 for Apple
   * silicon, and the engines that run on JDK 8 have no native libraries for it.
   */
  boolean needsRosetta(int major) {
    return major == 8
        && os == OsUtils.OS.mac
        && (architecture == OsUtils.Arch.aarch64 || architecture == OsUtils.Arch.arm64);
  }
}
