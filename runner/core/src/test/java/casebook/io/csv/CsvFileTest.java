package casebook.io.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvFileTest {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "名,n\n\"a,;\",1\n\"\",\n",
        "\uFEFF名;n\r\n\"a,;\";1\r\n\r\n\"\";\r\n\r\n",
        "Sales, by day\n\n名\tn\na,;\t1\n\"\"\t",
        "Sales,,\n名,n,\n\"a,;\",1,\n\"\",,\n",
        "sep=;\r\"名\";\"n\"\r\"a,;\";1\r\"\";\r"
      })
  void detectsDelimiterAndHeader(String text) throws IOException {
    CsvFile csv = open(text);
    assertThat(csv.header()).containsExactly("名", "n");
    assertThat(csv.readRows())
        .extracting(CsvFile.Row::cells)
        .containsExactly(List.of("a,;", "1"), Arrays.asList("", null));
  }

  @Test
  void countsLineBreaksInsideCells() throws IOException {
    assertThat(open("a,b\n\"x\ny\",1\n\nz,2\n").readRows())
        .extracting(CsvFile.Row::line)
        .containsExactly(2L, 5L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "a,b;c~1,2;3 > :1: both `,` and `;` split",
        "x~1,5~2,5 > :2: this line holds numbers",
        "Title~~x~1 > :1: this line may be a title or the header",
        "a,b~1,2~3,4,5~6,7 > :3: the header on line 1 has 2 columns, and this row has 3",
        "a,b~x,y,z~u,v,w > :2: the header on line 1 has 2 columns",
        "a;b~1;2~\"3;4 > :3: a quote is not closed",
        "id,amount~1,5~2,7~Total,12 > :4: this row may be a total",
        "name;amount~A;1,5~B;2,5~Summe;4,0~; > :4: this row may be a total",
        "name,amount~A,5~B,7~Subtotal,12~C,1 > :4: this row may be a total",
        "id,amount~1,5~2,7~Yhteensä,12 > :4: this row may be a total",
        "name,amount~A,5~B,7~C,1~,13 > :5: this row may be a total",
        "id,amount~1,5~Source: the ledger, > :3: this row may be a footnote",
        "id,amount~1,5~id,amount~2,7 > :3: this row may be a repeated header",
        "Anna,5~Bob,7 > :1: this line holds numbers or dates where the header should be",
        "name,~Anna,x~Bob,y > :1: this line may be a title or the header",
        "tags~red,big~blue,small > :1: this line may be a title or the header",
        "Exported by,Anna~~id,amount~1,5~2,7 > :1: this line may be a title or the header",
        "~ > :1: the file is empty"
      })
  void rejectsAmbiguousFileWithCause(String lines, String message) {
    assertThatThrownBy(() -> open(lines.replace('~', '\n')).readRows())
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "amount~5~~7~~9~ > [amount] > [[5], [null], [7], [null], [9]]",
        "amount~~5~~ > [amount] > [[null], [5], [null]]",
        "word~~a~b > [word] > [[null], [a], [b]]",
        "id,note~1,a~,~~3,c~,~ > [id, note] > [[1, a], [null, null], [3, c], [null, null]]",
        "id,note~,~1,a > [id, note] > [[null, null], [1, a]]",
        ",word~0,a~1,b > [, word] > [[0, a], [1, b]]",
        ",word~x,a~y,b > [, word] > [[x, a], [y, b]]",
        "tags~red|big~blue|small > [tags] > [[red|big], [blue|small]]",
        "range~1;2~3;4 > [range] > [[1;2], [3;4]]",
        "amount,~5,~7, > [amount] > [[5], [7]]",
        "land,2020,2021~A,1,2 > [land, 2020, 2021] > [[A, 1, 2]]",
        "Sales, by day~~name;n~A;1,5~B;2,5 > [name, n] > [[A, 1,5], [B, 2,5]]",
        "metric,n~total,5~mean,3 > [metric, n] > [[total, 5], [mean, 3]]",
        "id,n~1,1~2,2~,3 > [id, n] > [[1, 1], [2, 2], [null, 3]]",
        "sep=,~id,n~1,5~2,7~Total,12 > [id, n] > [[1, 5], [2, 7], [Total, 12]]",
        "Title~sep=;~a,b;c~1,2;3 > [a,b, c] > [[1,2, 3]]"
      })
  void readsTheHeaderAndEveryRowAsWritten(String lines, String expectedHeader, String expectedRows)
      throws IOException {
    CsvFile csv = open(lines.replace('~', '\n'));
    assertThat(csv.header()).hasToString(expectedHeader);
    assertThat(csv.readRows().stream().map(CsvFile.Row::cells).toList()).hasToString(expectedRows);
  }

  private CsvFile open(String text) throws IOException {
    return CsvFile.open(Files.writeString(directory.resolve("t.csv"), text));
  }
}
