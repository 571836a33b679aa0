package casebook.engine.spark;

import casebook.model.Observation;
import java.util.Optional;
import java.util.regex.Pattern;

/** Explains the errors that come from how Casebook runs Spark, and not from a user's script. */
final class SparkErrorHints {
  private static final Pattern HIVE_REQUIRED =
      Pattern.compile(
          "Hive support is required|WITHOUT_HIVE_SUPPORT|org\\.apache\\.spark\\.sql\\.hive\\.Hive(SessionState|ExternalCatalog)");

  private SparkErrorHints() {}

  static Optional<String> findHint(Observation.Thrown error) {
    return error.causes().stream()
            .anyMatch(cause -> HIVE_REQUIRED.matcher(String.valueOf(cause.message())).find())
        ? Optional.of(
            "Casebook runs Spark without Hive; write USING parquet or USING csv instead of STORED AS or ROW FORMAT")
        : Optional.empty();
  }
}
