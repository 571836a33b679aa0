import casebook.worker.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.filter2.compat.FilterCompat;
import org.apache.parquet.filter2.predicate.FilterApi;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.example.GroupReadSupport;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;

public class Repro {
  public Object observe(Context context) throws Exception {
    MessageType schema = MessageTypeParser.parseMessageType("message row { required int64 id; }");
    java.nio.file.Path valid = context.tmp().resolve("valid.parquet");
    try (ParquetWriter<Group> writer =
        ExampleParquetWriter.builder(new Path(valid.toUri())).withType(schema).build()) {
      writer.write(new SimpleGroup(schema).append("id", 1L));
    }
    byte[] bytes = Files.readAllBytes(valid);
    Mistakes mistakes = new Mistakes();
    mistakes.record(
        "CSV read as Parquet",
        () ->
            readFirstRow(
                Files.writeString(context.tmp().resolve("a.csv"), "1,2\n3,4\n5,6\n7,8\n")));
    mistakes.record(
        "truncated file",
        () ->
            readFirstRow(
                Files.write(
                    context.tmp().resolve("truncated"), Arrays.copyOf(bytes, bytes.length / 2))));
    mistakes.record("missing file", () -> readFirstRow(context.tmp().resolve("missing")));
    mistakes.record("missing column", () -> readFirstRow(valid).getLong("nope", 0));
    mistakes.record("wrong getter", () -> readFirstRow(valid).getString("id", 0));
    mistakes.record(
        "filter of the wrong type",
        () ->
            createReader(valid)
                .withFilter(FilterCompat.get(FilterApi.gt(FilterApi.intColumn("id"), 0)))
                .build()
                .read());
    return mistakes.traces;
  }

  private static Group readFirstRow(java.nio.file.Path file) throws IOException {
    try (ParquetReader<Group> reader = createReader(file).build()) {
      return reader.read();
    }
  }

  private static ParquetReader.Builder<Group> createReader(java.nio.file.Path file) {
    return ParquetReader.builder(new GroupReadSupport(), new Path(file.toUri()));
  }
}
