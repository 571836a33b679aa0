import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopInputFile;

public class Repro {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file = ParquetColumn.write(context, "optional int32 discount", Arrays.asList(5, null, 15));
  }

  public Object observe() throws Exception {
    try (var reader = ParquetFileReader.open(HadoopInputFile.fromPath(file.path(), file.conf()))) {
      var discount = reader.getFileMetaData().getSchema().getColumns().get(1);
      var page = (DataPageV2) reader.readNextRowGroup().getPageReader(discount).readPage();
      return List.of(List.of(page.getValueCount(), page.getNullCount()));
    }
  }
}
