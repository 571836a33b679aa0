import casebook.worker.Context;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;

public class Repro {
  private final Configuration configuration = new Configuration();
  private Path file;

  public void setUp(Context context) throws IOException {
    file = new Path(context.tmp().resolve("orders.orc").toUri());
    TypeDescription schema = TypeDescription.fromString("struct<customer:bigint>");
    try (Writer writer =
        OrcFile.createWriter(file, OrcFile.writerOptions(configuration).setSchema(schema))) {
      VectorizedRowBatch batch = schema.createRowBatch();
      for (long customer : new long[] {7, 8, 9}) {
        ((LongColumnVector) batch.cols[0]).vector[batch.size++] = customer;
      }
      writer.addRowBatch(batch);
    }
  }

  public List<Long> observe() throws IOException {
    try (Reader reader = OrcFile.createReader(file, OrcFile.readerOptions(configuration))) {
      return Orders.of(reader, 8);
    }
  }
}
