package casebook.commands.udaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casebook.io.csv.CsvFile;
import casebook.worker.udaf.Column;
import casebook.worker.udaf.Contract;
import casebook.worker.udaf.Declaration;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputTableTest {
  @TempDir Path directory;

  @Test
  void selectsDeclaredColumnsByNameWithTheirTypes() throws IOException {
    InputTable input =
        readTable(
            "word,note,amount\nnull,x,7\n\"\",y,\n\\N,z,NULL\n",
            List.of(),
            new Column("amount", "int"),
            new Column("word", "string"));

    assertThat(input.rows())
        .map(InputTable.Row::cells)
        .containsExactly(List.of(7, "null"), Arrays.asList(null, ""), Arrays.asList(null, null));
  }

  @Test
  void prefersAnExactColumnNameToACaseInsensitiveMatch() throws IOException {
    String text = "sum,SUM\n1,2\n";

    assertThat(readTable(text, List.of(), new Column("SUM", "int")).rows())
        .map(InputTable.Row::cells)
        .containsExactly(List.of(2));
    assertThatThrownBy(() -> readTable(text, List.of(), new Column("Sum", "int")))
        .hasMessageContaining("two columns are named `Sum`");
  }

  @Test
  void infersUndeclaredTypes() throws IOException {
    InputTable input =
        readTable("a,b,c,d,e,f\n1,1,007,true,2024-02-01,x\n2,2.5,12,FALSE,,1\n", List.of());

    assertThat(input.columns())
        .map(column -> column.type)
        .containsExactly("bigint", "double", "string", "boolean", "date", "string");
  }

  @Test
  void rejectsAmbiguousInput() {
    assertThatThrownBy(() -> readTable("id;price\n1;2\n2;1,5\n", List.of()))
        .hasMessageContaining(":3: `1,5` in the column `price` may be a number or text");
    assertThatThrownBy(() -> readTable("day\n01/02/2024\n", List.of("date")))
        .hasMessageContaining(
            ":2: `01/02/2024` in the column `day` is not a valid date; expected a value such as 2024-02-01");
    assertThatThrownBy(() -> readTable("n\n300\n", List.of(), new Column("", "tinyint")))
        .hasMessageContaining("is not a valid tinyint");
    assertThatThrownBy(() -> readTable("n\n3\n", List.of("double"), new Column("", "bigint")))
        .hasMessageContaining("but the class declares bigint");
    assertThatThrownBy(() -> readTable("n\n3\n", List.of(), new Column("", "array<int>")))
        .hasMessageContaining("cannot be read as array<int>");
  }

  private InputTable readTable(String text, List<String> types, Column... declared)
      throws IOException {
    CsvFile csv = CsvFile.open(Files.writeString(directory.resolve("rows.csv"), text));
    return InputTable.of(
        csv,
        InputTable.readRows(csv),
        new Declaration(Contract.HIVE, List.of(declared), declared.length == 0, false, false),
        new UdafChecker.Options(List.of(), types, 1, 0, false));
  }
}
