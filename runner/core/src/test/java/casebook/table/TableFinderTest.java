package casebook.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casebook.io.ScratchDirectory;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In test data, {@code ~} stands for a line break. */
class TableFinderTest {
  @TempDir Path directory;

  private record StagedTable(String schema, String content) {}

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "1~-2~ 3 ~NULL > INT",
        "1~2147483648 > BIGINT",
        "01234~5 > STRING",
        "+4930123456 > STRING",
        "12345678901234567890123 > DECIMAL(23,0)",
        "100000000000000000000 > DECIMAL(21,0)",
        "1234567890123456789012345678901234567891 > STRING",
        "2.5~1~0.30000000000000004 > DOUBLE",
        "9007199254740993~0.5 > DECIMAL(18,1)",
        "0.1234567890123456789 > DECIMAL(19,19)",
        "10.50~3 > DECIMAL(18,2)",
        "10.50~NaN~-inf > DOUBLE",
        "-0.0~1.50 > DOUBLE",
        "1e-7~2 > DOUBLE",
        "1e999 > STRING",
        "10.0.0.1~1.2.3 > STRING",
        "12d~5f > STRING",
        "true~FALSE > BOOLEAN",
        "2024-02-29 > DATE",
        "2023-02-29 > STRING",
        "2024-01 > STRING",
        "2024-02-29~2024-03-01T10:00:00.123456Z > TIMESTAMP",
        "2024-03-01 10:00:00.123456789 > STRING"
      })
  void infersTheTypeThatHoldsEveryCsvValue(String cells, String expectedType) throws IOException {
    assertThat(stageTable(writeFile("t.csv", "c~" + cells)).schema).isEqualTo("c " + expectedType);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      value = {
        "t.csv | id,note~1,a~,~3,c | id INT, note STRING | id,note~1,a~\\N,\\N~3,c~",
        "t.csv | n~5~~7 | n INT | n~5~\\N~7~",
        "t.csv | ,word~0,a | _c0 INT, word STRING | _c0,word~0,a~",
        "t.json | {\"a\":1}{\"a\":2}{} | a BIGINT | {\"a\":1}~{\"a\":2}~{}~",
        "t.json | { \"b\": 1,~ \"a\": 2 }~{ \"a\": 3 } | a BIGINT, b BIGINT | {\"b\":1,\"a\":2}~{\"a\":3}~",
        "t.json | [{\"a\":1.50},~{\"a\":null}] | a DECIMAL(18,2) | {\"a\":1.50}~{\"a\":null}~",
        "t.json | {\"a\": [{\"b\": NaN}]}~ | a ArrayType[elementType=StructType[fields=[Column[name=b, type=DOUBLE]]]] | {\"a\": [{\"b\": NaN}]}~",
        "t.json | {\"a\":\"x\"}~{\"a\":1.10}~{\"a\":[1.10]} | a STRING | {\"a\":\"x\"}~{\"a\":\"1.10\"}~{\"a\":\"[1.10]\"}~"
      })
  void stagesEveryRow(String name, String content, String expectedSchema, String expectedContent)
      throws IOException {
    assertThat(stageTable(writeFile(name, content)))
        .isEqualTo(new StagedTable(expectedSchema, expectedContent));
  }

  @Test
  void readsACompressedJsonArray() throws IOException {
    Path file = directory.resolve("t.json.gz");
    try (OutputStream output = new GZIPOutputStream(Files.newOutputStream(file))) {
      output.write("[\n {\"a\":1},\n {\"a\":2}\n]\n".getBytes(UTF_8));
    }
    assertThat(stageTable(file).content).isEqualTo("{\"a\":1}~{\"a\":2}~");
  }

  @Test
  void appliesDeclaredTypes() throws IOException {
    assertThat(stageTable(writeFile("t.csv", "a;b~007;1,5"), "t.A=int", "t.b=string"))
        .isEqualTo(new StagedTable("a INT, b STRING", "a;b~7;\"1,5\"~"));
    assertThat(stageTable(writeFile("t.json", "{\"a\":\"1.5\"}"), "t.a=decimal(4, 2)"))
        .isEqualTo(new StagedTable("a DECIMAL(4,2)", "{\"a\":1.5}~"));
  }

  @Test
  void keepsLeadingZerosOfPartitionValues() throws IOException {
    writeFile("t/zip=01234/day=7/a.csv", "n~1");
    assertThat(stageTable(directory.resolve("t")).schema).isEqualTo("n INT, zip STRING, day INT");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      value = {
        "t.json | {\"a\":1}~{\"a\":}~ | | t.json:2: malformed JSON",
        "t.json | {\"a\":1}~{\"a\":2 | | t.json:2: malformed JSON",
        "t.json | [{\"a\":1} | | t.json:1: malformed JSON",
        "t.json | {\"a\":1,\"a\":2} | | t.json:1: malformed JSON: Duplicate field 'a'",
        "t.json | {\"a\":1}~[[1]] | | t.json:2: each row of a JSON table must be an object",
        "t.json | [] | | the table has no column",
        "t.json | {\"a\":1}~{\"a\":\"x\"} | t.a=INT | t.json:2: `x` in the column `a` is not a valid INT",
        "t.csv | a;b~1;2~2;1,5 | | t.csv:3: `1,5` in the column `b` may be a number or text",
        "t.csv | a~1~(20.75) | | t.csv:3: `(20.75)` in the column `a` may be a number or text",
        "t.csv | a~1~−2 | | t.csv:3: `−2` in the column `a` may be a number or text",
        "t.csv | a~15 000.5 | | t.csv:2: `15 000.5` in the column `a` may be a number or text",
        "t.csv | a~1.234 | t.a=DECIMAL(9,2) | t.csv:2: `1.234` in the column `a` is not a valid DECIMAL(9,2)",
        "t.csv | a~1 | t.b=INT | --type t.b:",
        "t.csv | a~1 | u.a=INT | --type:",
        "t.csv | a~1 | t.a=INT) USING x | the type must be",
        "t.csv | a,A~1,2 | | two are named `A`",
        "t.txt | a | t.value=INT | --type is for CSV and JSON"
      })
  void rejectsMalformedOrAmbiguousTable(
      String name, String content, String type, String expectedMessage) throws IOException {
    Path file = writeFile(name, content);
    assertThatThrownBy(() -> stageTable(file, Stream.ofNullable(type).toArray(String[]::new)))
        .hasMessageContaining(expectedMessage);
  }

  @ParameterizedTest
  @CsvSource({
    "Iceberg, metadata/00001-ab.metadata.json, data/dt=a/0.parquet",
    "Iceberg, metadata/v2.gz.metadata.json, data/0.parquet",
    "Delta, _delta_log/00000000000000000000.json, dt=a/0.parquet",
    "Hudi, .hoodie/hoodie.properties, 2024/01/0.parquet",
    "Paimon, schema/schema-0, dt=a/bucket-0/0.orc",
    "Hive ACID, dt=a/delete_delta_0000002_0000002_0000/bucket_00000, dt=a/000000_0.orc",
    "Hive ACID, base_0000005/_orc_acid_version, base_0000005/bucket_00000"
  })
  void rejectsEveryPathIntoATransactionalTable(String format, String marker, String dataFile)
      throws IOException {
    writeFile("warehouse/orders/" + marker, "{}");
    Path file = writeFile("warehouse/orders/" + dataFile, "PAR1");
    Path root = directory.resolve("warehouse/orders");
    Path partition = requireNonNull(file.getParent());
    Path links = Files.createDirectory(directory.resolve("links"));
    Path fileLink = Files.createSymbolicLink(links.resolve("0.parquet"), file);
    Path partitionLink = Files.createSymbolicLink(directory.resolve("partition"), partition);

    for (Path path :
        List.of(root, partition, file, root.resolve(".."), links, fileLink, partitionLink)) {
      assertThatThrownBy(() -> stageTable(path))
          .hasMessageContaining("the " + format + " table at " + root.toRealPath() + " ");
    }
  }

  @Test
  void readsDirectoriesThatOnlyResembleATransactionalTable() throws IOException {
    writeFile("metadata/notes.json", "{}");
    writeFile("t/delta_20240101_20240131/a.txt", "row~");
    assertThat(stageTable(directory.resolve("t")).content).isEqualTo("row~");
  }

  @Test
  void readsOnlyTheFilesThatAStreamingSinkCommitted() throws IOException {
    for (String name : List.of("k=a b/0", "k=a b/retried", "k=c/0", "k=c/1", "k=c/expired")) {
      writeFile("sink/" + name + ".txt", name + "~");
    }
    String entry = "~{\"path\":\"hdfs://old/env=1/%s.txt\",\"action\":\"add\"}";
    writeFile("sink/_spark_metadata/8", "v1" + entry.formatted("k=c/expired"));
    writeFile(
        "sink/_spark_metadata/9.compact",
        "v1" + entry.formatted("k=a%20b/0") + entry.formatted("k=c/0"));
    writeFile("sink/_spark_metadata/10", "v1" + entry.formatted("k=c/1"));
    Path sink = directory.resolve("sink");

    assertThat(stageTable(sink).content).isEqualTo("k=a b/0~k=c/0~k=c/1~");
    assertThat(stageTable(directory).content).isEqualTo("k=a b/0~k=c/0~k=c/1~");
    assertThat(stageTable(sink.resolve("k=c")).content).isEqualTo("k=c/0~k=c/1~");
    assertThatThrownBy(() -> stageTable(sink.resolve("k=a b/retried.txt")))
        .hasMessageContaining("no data file is committed");
    Files.delete(sink.resolve("k=c/1.txt"));
    assertThatThrownBy(() -> stageTable(sink)).hasMessageContaining("1.txt: missing");
    writeFile("sink/_spark_metadata/12", "v1");
    assertThatThrownBy(() -> stageTable(sink)).hasMessageContaining("batch 11 is missing");
  }

  private Path writeFile(String name, String content) throws IOException {
    Path file = directory.resolve(name);
    Files.createDirectories(requireNonNull(file.getParent()));
    return Files.writeString(file, content.replace('~', '\n'));
  }

  private static StagedTable stageTable(Path path, String... types) throws IOException {
    return ScratchDirectory.use(
        scratch -> {
          UserTable table =
              new TableFinder(scratch::createDirectory, note -> {})
                  .findTables(List.of("t=" + path), List.of(types))
                  .get(0);
          StringBuilder content = new StringBuilder();
          for (Path file : UserTable.listFiles(List.of(table))) {
            content.append(Files.readString(file).replace('\n', '~'));
          }
          return new StagedTable(
              table.schema().stream().map(c -> c.name() + " " + c.type()).collect(joining(", ")),
              content.toString());
        });
  }
}
