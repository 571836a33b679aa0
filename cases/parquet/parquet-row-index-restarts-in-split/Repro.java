import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.Collections;
import java.util.List;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.example.GroupReadSupport;

public class Repro {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file = ParquetColumn.write(context, "required int32 quantity", Collections.nCopies(200, 1));
  }

  public Object observe() throws Exception {
    var second = ParquetFileReader.readFooter(file.conf(), file.path()).getBlocks().get(1);
    long start = second.getStartingPos();
    try (var reader =
        ParquetReader.builder(new GroupReadSupport(), file.path())
            .withFileRange(start, start + second.getCompressedSize())
            .build()) {
      int id = reader.read().getInteger("id", 0);
      return List.of(List.of(id, reader.getCurrentRowIndex()));
    }
  }
}
