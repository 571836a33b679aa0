import casebook.worker.Context;
import java.io.IOException;
import java.sql.Timestamp;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;

public class Write {
  public long observe(Context context) throws IOException {
    TypeDescription schema = TypeDescription.fromString("struct<traded:timestamp>");
    VectorizedRowBatch batch = schema.createRowBatch();
    TimestampColumnVector traded = (TimestampColumnVector) batch.cols[0];
    traded.set(batch.size++, Timestamp.valueOf("2024-05-06 07:08:09.250000400"));

    Path file = new Path(context.tmp().resolve("trades.orc").toUri());
    try (Writer writer =
        OrcFile.createWriter(file, OrcFile.writerOptions(new Configuration()).setSchema(schema))) {
      writer.addRowBatch(batch);
    }
    return batch.size;
  }
}
