package casebook.cli.command;

import casebook.cli.option.CasesOption;
import casebook.cli.option.CliEnvironment;
import casebook.cli.option.RunOptions;
import casebook.cli.output.Terminal;
import casebook.cli.output.UdafPrinter;
import casebook.commands.udaf.UdafChecker;
import casebook.commands.udaf.UdafRequest;
import casebook.commands.udaf.UdafResult;
import casebook.results.ExitStatus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Run an aggregate over a CSV file in the ways a cluster may, and compare each with a single pass.")
public final class UdafCommand extends Subcommand {
  @Mixin final RunOptions execution = new RunOptions();

  @Parameters(
      paramLabel = "CLASS",
      description =
          "A MaxCompute Aggregator, a Spark Aggregator or UserDefinedAggregateFunction, or a Hive GenericUDAFEvaluator or its resolver.")
  String className = "";

  @Option(
      names = {"--classpath", "-cp"},
      paramLabel = "PATH",
      description =
          "Jars, class directories, or Java sources, separated by `${sys:path.separator}`. Casebook supplies the engine's jars.")
  String classPath = "";

  @Option(
      names = "--input",
      required = true,
      paramLabel = "FILE.csv",
      description = "The rows, under a header. An empty cell or \\N is NULL.")
  Path input = Path.of("");

  @Option(
      names = "--on",
      paramLabel = "RELEASE",
      description =
          "The release to run on, such as spark:4.3.0. Default: one for the class's engine.")
  @Nullable String release;

  @Option(
      names = "--columns",
      split = ",",
      paramLabel = "NAME",
      description = "The columns to pass, in order. Default: those that the class names, or all.")
  List<String> columns = new ArrayList<>();

  @Option(
      names = "--types",
      split = ",(?![^(]*\\))",
      splitSynopsisLabel = ",",
      paramLabel = "TYPE",
      description = "Their SQL types, where the class declares none. Default: from the cells.")
  List<String> types = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N", description = "Chooses the schedules. Default: 1.")
  long seed = 1;

  @Option(
      names = "--any-order",
      description =
          "Accept the result of a single pass in another row order, such as the other row of a tie.")
  boolean anyOrder;

  @Option(
      names = "--tolerance",
      paramLabel = "RATIO",
      description = "Accept numbers this close, such as 0.01 for an approximate aggregate.")
  double tolerance;

  @Override
  ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) throws IOException {
    UdafResult result =
        UdafChecker.checkAggregate(
            new UdafRequest(
                className,
                classPath,
                release,
                input,
                new UdafChecker.Options(columns, types, seed, tolerance, anyOrder),
                new CasesOption().openRepository(cliEnvironment).getFixtures(),
                execution.toExecutionOptions(cliEnvironment)));
    if (json) {
      terminal.printJson(result);
    } else {
      new UdafPrinter(terminal).print(result);
    }
    return switch (result.verdict()) {
      case NO_FAULT -> ExitStatus.OK;
      case FAULT -> ExitStatus.DISAGREED;
      case NOTHING_COMPARED, COULD_NOT_RUN -> ExitStatus.COULD_NOT_RUN;
    };
  }
}
