import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.Arrays;
import java.util.HashSet;
import org.apache.parquet.filter2.predicate.FilterApi;

public class Repro {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file = ParquetColumn.write(context, "optional int32 status", Arrays.asList(200, null, 500));
  }

  public Object observe() throws Exception {
    return file.idsWhere(
        FilterApi.in(FilterApi.intColumn("status"), new HashSet<>(Arrays.asList(500, null))));
  }
}
