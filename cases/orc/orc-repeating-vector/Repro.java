import casebook.worker.Context;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;

public class Repro {
  private static final TypeDescription SCHEMA = TypeDescription.fromString("struct<status:string>");
  private final Configuration configuration = new Configuration();
  private Path file;

  public void setUp(Context context) throws IOException {
    context.conf().forEach(configuration::set);
    file = new Path(context.tmp().resolve("invoices.orc").toUri());
    try (Writer writer =
        OrcFile.createWriter(file, OrcFile.writerOptions(configuration).setSchema(SCHEMA))) {
      VectorizedRowBatch batch = SCHEMA.createRowBatch();
      for (String status : List.of("open", "paid", "open", "void", "void", "void")) {
        ((BytesColumnVector) batch.cols[0])
            .setVal(batch.size++, status.getBytes(StandardCharsets.UTF_8));
      }
      writer.addRowBatch(batch);
    }
  }

  public List<String> observe() throws IOException {
    List<String> statuses = new ArrayList<>();
    try (Reader reader = OrcFile.createReader(file, OrcFile.readerOptions(configuration));
        RecordReader rows = reader.rows()) {
      VectorizedRowBatch batch = SCHEMA.createRowBatch(3);
      while (rows.nextBatch(batch)) {
        for (int row = 0; row < batch.size; row++) {
          statuses.add(Strings.get((BytesColumnVector) batch.cols[0], row));
        }
      }
    }
    return statuses;
  }
}
