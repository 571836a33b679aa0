package casebook.cli.option;

import casebook.commands.trial.QueryInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A user's own script, tables and settings. */
public final class QueryOptions {
  @Parameters(paramLabel = "FILE.sql", description = "The script; its last statement answers.")
  Path file = Path.of("");

  @Option(
      names = "--table",
      paramLabel = "NAME=PATH",
      description =
          "A table for the script: a file or a directory of Parquet, ORC, CSV, JSON or text (.txt: one"
              + " column, `value`). It is only read.")
  List<String> tables = new ArrayList<>();

  @Option(
      names = "--type",
      paramLabel = "TABLE.COLUMN=TYPE",
      description =
          "The type of a CSV, JSON or partition column, such as t.zip=STRING. Default: inferred.")
  List<String> types = new ArrayList<>();

  @Option(
      names = "--var",
      paramLabel = "K=V",
      description = "The value of $${K} in the script. An unset variable is an error.")
  Map<String, String> variables = new LinkedHashMap<>();

  @Option(names = "--ordered", description = "Rows must come in the same order to agree.")
  boolean ordered;

  @Option(
      names = "--heap",
      paramLabel = "SIZE",
      description = "Each worker's heap, such as 8g. Default: 2g.")
  @Nullable String heap;

  @Mixin ConfOption conf = new ConfOption();

  public QueryInput toQueryInput() {
    return new QueryInput(file, tables, types, variables, conf.settings, heap);
  }

  public boolean isOrdered() {
    return ordered;
  }
}
