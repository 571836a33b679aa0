package casebook.engine.spark;

import casebook.model.Side;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a side of a case needs of this machine, which a cluster's executors do not have. */
final class LocalRequirements {
  private static final Pattern RUN_DIRECTORY_REFERENCE =
      Pattern.compile("\\$\\{(data|tmp)}|\\.\\s*(data|tmp|engineFolder)\\s*\\(\\s*\\)");

  private LocalRequirements() {}

  /** Returns the first such requirement, as a predicate of the subject "it". */
  static Optional<String> findRequirement(Side side) {
    if (side.data() != null
        || side.prepare() != null
        || side.role() == Side.Role.PREPARE
        || Stream.of(
                Stream.of(side.script().text()),
                side.sources().values().stream(),
                side.conf().values().stream())
            .flatMap(texts -> texts)
            .anyMatch(RUN_DIRECTORY_REFERENCE.asPredicate())) {
      return Optional.of("needs local files");
    }
    if (!side.dependencies().isEmpty()) {
      return Optional.of("needs jars that the executors lack");
    }
    if (!side.jvm().flags().isEmpty()) {
      return Optional.of("needs JVM flags of its own");
    }
    return Stream.of("spark.master", "spark.sql.warehouse.dir")
        .filter(side.conf()::containsKey)
        .findFirst()
        .map(key -> "sets " + key);
  }
}
