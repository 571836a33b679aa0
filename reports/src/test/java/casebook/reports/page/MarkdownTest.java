package casebook.reports.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkdownTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [a](https://example.org/x)   | <a href="https://example.org/x">a</a>
          ![a](https://example.org/x)  | <a href="https://example.org/x">a</a>
          [a](../known/README.md)      | <a href="#/case/known">a</a>
          [a](../unknown)              | a
          [a](JaVaScRiPt:alert(1))     | a
          [a](java&#9;script:alert(1)) | a
          [a](data:text/html,x)        | a
          [![*a*](//host/p)](file:/x)  | <em>a</em>
          <javascript:alert(1)>        | javascript:alert(1)
          <b onclick=x>a</b>           | &lt;b onclick=x&gt;a&lt;/b&gt;
          """)
  void retainsOnlyHttpAndCaseLinks(String markdown, String html) {
    assertThat(Markdown.renderCasePage("# Title\n" + markdown, Set.of("known")))
        .isEqualTo("<p>" + html + "</p>\n");
  }

  @ParameterizedTest
  @CsvSource({
    "ORC-1, https://issues.apache.org/jira/browse/ORC-1",
    "duckdb/duckdb#18303, https://github.com/duckdb/duckdb/issues/18303",
    "https://example.org/a, https://example.org/a",
    "ACME-1,",
    "javascript:alert(1)//https://example.org,"
  })
  void resolvesOnlyKnownUpstreamReferencesToUrls(String text, String url) {
    assertThat(Upstream.of(text).url()).isEqualTo(url);
  }
}
