package casebook.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a worker needs, in addition to the engine's driver, to confine the writes of a user's
 * script.
 *
 * @param driverExtension the name of a source directory beside the driver's
 */
public record UserScriptGuard(String driverExtension, List<String> jvmFlags) {
  /** Returns {@code side} with the extension and the flags. Applying it again changes nothing. */
  Side apply(Side side) {
    Release release = side.release();
    Engine engine =
        release
            .engine()
            .withDriverExtension(release.engine().driver().resolveSibling(driverExtension));
    JvmOptions jvm = side.jvm();
    List<String> flags =
        Stream.concat(
                jvm.flags().stream(), jvmFlags.stream().filter(flag -> !jvm.flags().contains(flag)))
            .toList();
    return side.withRelease(new Release(engine, release.version(), release.distribution()))
        .withJvm(jvm.with(flags, jvm.isolated(), jvm.timeout()));
  }
}
