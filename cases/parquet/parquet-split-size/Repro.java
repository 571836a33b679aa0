import casebook.worker.Context;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetInputFormat;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;

public class Repro {
  private final Configuration configuration = new Configuration();
  private Path file;

  /** Writes the ids 1 to 1500: about 12 KB, in several row groups. */
  public void setUp(Context context) throws IOException {
    context.conf().forEach(configuration::set);
    file = new Path(context.tmp().resolve("orders.parquet").toUri());
    MessageType schema = MessageTypeParser.parseMessageType("message order { required int64 id; }");
    try (ParquetWriter<Group> writer =
        ExampleParquetWriter.builder(file)
            .withType(schema)
            .withDictionaryEncoding(false)
            .withRowGroupSize(4096)
            .build()) {
      for (long id = 1; id <= 1500; id++) {
        writer.write(new SimpleGroup(schema).append("id", id));
      }
    }
  }

  /** The count and the sum of the ids, over all the splits that Hadoop cuts the file into. */
  public List<List<Long>> observe() throws IOException {
    Job job = Job.getInstance(configuration);
    FileInputFormat.addInputPath(job, file);
    long count = 0;
    long sum = 0;
    for (InputSplit split : new ParquetInputFormat<Group>().getSplits(job)) {
      try (ParquetReader<Group> reader =
          SplitPlanner.plan((FileSplit) split, configuration).open(configuration)) {
        for (Group row = reader.read(); row != null; row = reader.read()) {
          count++;
          sum += row.getLong("id", 0);
        }
      }
    }
    return List.of(List.of(count, sum));
  }
}
