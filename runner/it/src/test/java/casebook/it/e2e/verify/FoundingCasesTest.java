package casebook.it.e2e.verify;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoundingCasesTest {
  @TempDir Path out;

  @Test
  void reproducesOriginalIncidentSymptoms() {
    CliFixture.Result result =
        new CliFixture(out).run("verify", "--tag", "founding", "--json", "--out", out.toString());
    assertThat(result.getVerdicts().values()).as(result.err()).hasSize(6).containsOnly("confirmed");
    assertThat(result.findRun("udaf-buffer-reuse", "failing").get("rows"))
        .hasToString("[[\"a:3,b:1,c:4\"]]");
    assertThat(result.findRun("presto-split-length-as-file-size", "failing").toString())
        .contains("\"0.233\"", "Not valid Parquet file", "MetadataReader.readFooter");
    assertThat(result.findRun("spark-length-invalid-utf8", "failing").toString())
        .contains("\"2.1.0\"", "UTF8String.java:156");
  }
}
