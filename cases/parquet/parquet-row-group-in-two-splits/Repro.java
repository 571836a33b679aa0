import casebook.worker.Context;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetInputFormat;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;

public class Repro {
  private Path file;

  /** Writes 1500 rows, as three row groups of about 4 KB. */
  public void setUp(Context context) throws IOException {
    file = new Path(context.tmp().resolve("orders.parquet").toUri());
    MessageType schema = MessageTypeParser.parseMessageType("message order { required int64 id; }");
    try (ParquetWriter<Group> writer =
        ExampleParquetWriter.builder(file)
            .withType(schema)
            .withDictionaryEncoding(false)
            .withRowGroupRowCountLimit(500)
            .build()) {
      for (long id = 1; id <= 1500; id++) {
        writer.write(new SimpleGroup(schema).append("id", id));
      }
    }
  }

  /** The number of rows read, over all the splits that Hadoop cuts the file into. */
  public long observe(Context context) throws IOException {
    Job job = Job.getInstance();
    context.conf().forEach(job.getConfiguration()::set);
    FileInputFormat.addInputPath(job, file);
    long rows = 0;
    for (InputSplit split : new ParquetInputFormat<Group>().getSplits(job)) {
      try (ParquetFileReader reader =
          ParquetFileReader.open(HadoopInputFile.fromPath(file, job.getConfiguration()))) {
        for (BlockMetaData group : reader.getRowGroups()) {
          if (RowGroups.belongsTo(group, (FileSplit) split)) {
            rows += reader.readNextRowGroup().getRowCount();
          } else {
            reader.skipNextRowGroup();
          }
        }
      }
    }
    return rows;
  }
}
