package casebook.engine.spark;

import casebook.model.UserScriptGuard;
import casebook.worker.guard.WriteGuard;
import java.util.List;

/** The runner's side of {@code drivers/spark-guard}. */
public final class SparkWriteGuard {
  /** The setting for a scratch directory whose private copy is kept after the run. */
  public static final String OUTPUT_DIRECTORY = "casebook.guard.outputDirectory";

  /** The setting for the names of the {@code --table} tables, separated by commas. */
  public static final String TABLE_NAMES = "casebook.guard.tableNames";

  /** The prefix of the settings {@code TABLE.COLUMN} that give the types of partition columns. */
  static final String PARTITION_TYPE_PREFIX = "casebook.guard.partitionType.";

  static final UserScriptGuard GUARD =
      new UserScriptGuard(
          "spark-guard", List.of("-Djava.security.manager=" + WriteGuard.class.getName()));

  private SparkWriteGuard() {}
}
