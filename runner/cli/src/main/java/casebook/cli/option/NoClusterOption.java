package casebook.cli.option;

import casebook.model.ClusterConfig;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Explains why a command that compares releases takes no {@code --master}. */
public final class NoClusterOption {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command = CommandSpec.create();

  @Option(names = "--master", hidden = true)
  @SuppressWarnings("DoNotCallSuggester") // picocli calls it.
  void rejectIfSet(String url) {
    throw new ParameterException(
        command.commandLine(),
        ClusterConfig.formatMultipleReleasesError("`" + command.name() + "`"));
  }
}
