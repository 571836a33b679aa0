package casebook.cli.option;

import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** Engine settings from the command line. */
public final class ConfOption {
  @Option(
      names = "--conf",
      paramLabel = "K=V",
      description = "An engine setting. A case's own settings win over it.")
  public Map<String, String> settings = new LinkedHashMap<>();
}
