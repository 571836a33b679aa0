package casebook.cli;

import java.util.ResourceBundle;
import picocli.CommandLine.IVersionProvider;

/** What {@code --version} prints. */
final class VersionProvider implements IVersionProvider {
  @Override
  public String[] getVersion() {
    return new String[] {
      "casebook " + ResourceBundle.getBundle("casebook.cli.build").getString("version")
    };
  }
}
