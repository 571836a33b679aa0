import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.Arrays;
import org.apache.parquet.filter2.predicate.FilterApi;
import org.apache.parquet.io.api.Binary;

public class Repro {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file =
        ParquetColumn.write(
            context,
            "optional binary status (UTF8)",
            Arrays.asList("open", "open", null, "open", "open", null));
  }

  public Object observe() throws Exception {
    return file.idsWhere(
        FilterApi.notEq(FilterApi.binaryColumn("status"), Binary.fromString("open")));
  }
}
