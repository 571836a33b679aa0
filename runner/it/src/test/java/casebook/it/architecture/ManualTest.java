package casebook.it.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.cli.command.CommandRegistry;
import casebook.it.support.CliFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class ManualTest {
  private static final Path DOCS = CliFixture.HOME.resolve("docs");
  private static final Pattern RELATIVE_LINK =
      Pattern.compile("\\]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

  static List<Path> listPages() throws IOException {
    try (Stream<Path> files = Files.walk(DOCS)) {
      return Stream.concat(Stream.of(CliFixture.HOME.resolve("README.md")), files)
          .filter(file -> file.toString().endsWith(".md"))
          .toList();
    }
  }

  static Stream<String> listCommands() {
    CommandLine root = new CommandLine(CommandLine.Model.CommandSpec.create());
    CommandRegistry.addCommands(root, "");
    return root.getSubcommands().keySet().stream();
  }

  @ParameterizedTest
  @MethodSource("listPages")
  void everyRelativeLinkResolves(Path page) throws IOException {
    for (MatchResult link : RELATIVE_LINK.matcher(Files.readString(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (link.group(2) != null) {
        assertThat(listAnchors(target)).as(link.group()).contains(link.group(2));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("listCommands")
  void theReferenceListsEveryCommand(String command) {
    assertThat(DOCS.resolve("commands.md")).content().containsPattern("\n\\| `" + command + "[ `]");
  }

  private static List<String> listAnchors(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(
            line ->
                line.replaceAll("[^\\w -]", "").strip().replace(' ', '-').toLowerCase(Locale.ROOT))
        .toList();
  }
}
