import casebook.worker.Context;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.example.GroupReadSupport;
import org.apache.parquet.schema.MessageTypeParser;

public class Workaround {
  private Path path;

  public void setUp(Context context) throws Exception {
    path = new Path(context.tmp().resolve("readings.parquet").toUri());
    var schema = MessageTypeParser.parseMessageType("message row { optional double reading; }");
    try (var writer =
        ExampleParquetWriter.builder(path)
            .withType(schema)
            .withDictionaryEncoding(false)
            .withByteStreamSplitEncoding(false)
            .build()) {
      writer.write(new SimpleGroup(schema).append("reading", 18.5));
      writer.write(new SimpleGroup(schema));
      writer.write(new SimpleGroup(schema).append("reading", 21.0));
    }
  }

  public Object observe() throws Exception {
    List<Double> readings = new ArrayList<>();
    try (var reader = ParquetReader.builder(new GroupReadSupport(), path).build()) {
      for (Group row = reader.read(); row != null; row = reader.read()) {
        readings.add(
            row.getFieldRepetitionCount("reading") == 0 ? null : row.getDouble("reading", 0));
      }
    }
    return readings;
  }
}
