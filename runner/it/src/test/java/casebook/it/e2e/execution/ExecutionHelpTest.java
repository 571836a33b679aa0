package casebook.it.e2e.execution;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The help lists container options and cluster options under their own headings. */
class ExecutionHelpTest {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"verify", "check", "try", "matrix", "diff", "bisect", "udaf"})
  void groupsContainerOptions(String command) {
    assertThat(getHelpSection(command, "Container options:"))
        .containsOnlyOnce("--in=")
        .containsOnlyOnce("--image=")
        .containsOnlyOnce("--container-memory=")
        .doesNotContain("--jobs", "--scratch");
  }

  @ParameterizedTest
  @ValueSource(strings = {"verify", "check", "try", "shrink"})
  void groupsClusterOptions(String command) {
    assertThat(getHelpSection(command, "Cluster options:"))
        .containsOnlyOnce("--master=")
        .containsOnlyOnce("--scratch=")
        .containsOnlyOnce("--cluster-conf=")
        .containsOnlyOnce("--cluster-wait=")
        .doesNotContain("--jobs", "--image");
  }

  private String getHelpSection(String command, String heading) {
    String help = new CliFixture(directory).run(command, "--help").out();
    assertThat(help).containsOnlyOnce(heading);
    return help.substring(help.indexOf(heading)).split("\n\n", 2)[0];
  }
}
