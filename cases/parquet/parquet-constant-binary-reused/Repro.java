import casebook.worker.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.util.LineReader;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.example.GroupReadSupport;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;

public class Repro {
  private Path file;

  public void setUp(Context context) throws IOException {
    file = new Path(context.tmp().resolve("currencies.parquet").toUri());
    MessageType schema =
        MessageTypeParser.parseMessageType("message row { required binary currency (UTF8); }");
    boolean dictionary = Boolean.parseBoolean(context.conf().get("parquet.enable.dictionary"));
    try (LineReader lines =
            new LineReader(Files.newInputStream(context.data().resolve("currencies.txt")));
        ParquetWriter<Group> writer =
            ExampleParquetWriter.builder(file)
                .withType(schema)
                .withDictionaryEncoding(dictionary)
                .build()) {
      Text line = new Text();
      while (lines.readLine(line) > 0) {
        writer.write(new SimpleGroup(schema).append("currency", Binaries.of(line)));
      }
    }
  }

  public List<String> observe() throws IOException {
    List<String> currencies = new ArrayList<>();
    try (ParquetReader<Group> reader =
        ParquetReader.builder(new GroupReadSupport(), file).build()) {
      for (Group row = reader.read(); row != null; row = reader.read()) {
        currencies.add(row.getString("currency", 0));
      }
    }
    return currencies;
  }
}
