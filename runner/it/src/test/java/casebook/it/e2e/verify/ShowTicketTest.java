package casebook.it.e2e.verify;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShowTicketTest {
  private CliFixture cli;

  @BeforeEach
  void writeCase(@TempDir Path directory) {
    cli =
        new CliFixture(directory)
            .writePlainCase(
                "cited",
                CliFixture.CONFIRMING_BODY,
                "upstream: [SPARK-123, 'https://github.com/a/b/pull/7']\n");
  }

  @Test
  void findsTheCaseByAnyFormOfItsTicket() {
    assertThat(
            List.of(
                "spark-123",
                "https://issues.apache.org/jira/browse/SPARK-123",
                "https://issues.apache.org/jira/browse/SPARK-123?focusedCommentId=1#comment-1",
                "https://issues.apache.org/jira/projects/SPARK/issues/SPARK-123/",
                "https://github.com/a/b/issues/7#issuecomment-1",
                "a/b#7"))
        .allSatisfy(ticket -> assertThat(runShow(ticket).out()).startsWith("cited: "));
  }

  @Test
  void suggestsNoOtherTicketForAnUnknownOne() {
    for (String ticket : List.of("SPARK-124", "https://issues.apache.org/jira/browse/SPARK-124")) {
      assertThat(runShow(ticket))
          .isEqualTo(new CliFixture.Result(2, "", "error: ticket SPARK-124: no case covers it\n"));
    }
  }

  private CliFixture.Result runShow(String name) {
    return cli.run("show", name, "--cases", cli.cases.toString());
  }
}
