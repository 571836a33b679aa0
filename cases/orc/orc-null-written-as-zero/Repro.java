import casebook.worker.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;

public class Repro {
  private static final TypeDescription SCHEMA = TypeDescription.fromString("struct<degrees:int>");
  private final Configuration configuration = new Configuration();
  private Path file;

  public void setUp(Context context) throws IOException {
    file = new Path(context.tmp().resolve("temperatures.orc").toUri());
    try (Writer writer =
        OrcFile.createWriter(file, OrcFile.writerOptions(configuration).setSchema(SCHEMA))) {
      VectorizedRowBatch batch = SCHEMA.createRowBatch();
      for (Integer degrees : Arrays.asList(21, null, 19)) {
        Integers.set((LongColumnVector) batch.cols[0], batch.size++, degrees);
      }
      writer.addRowBatch(batch);
    }
  }

  public List<Long> observe() throws IOException {
    List<Long> temperatures = new ArrayList<>();
    try (Reader reader = OrcFile.createReader(file, OrcFile.readerOptions(configuration));
        RecordReader rows = reader.rows()) {
      VectorizedRowBatch batch = SCHEMA.createRowBatch();
      while (rows.nextBatch(batch)) {
        LongColumnVector column = (LongColumnVector) batch.cols[0];
        for (int row = 0; row < batch.size; row++) {
          int index = column.isRepeating ? 0 : row;
          temperatures.add(!column.noNulls && column.isNull[index] ? null : column.vector[index]);
        }
      }
    }
    return temperatures;
  }
}
