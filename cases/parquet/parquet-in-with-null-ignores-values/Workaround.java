import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.Arrays;
import org.apache.parquet.filter2.predicate.FilterApi;

public class Workaround {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file = ParquetColumn.write(context, "optional int32 status", Arrays.asList(200, null, 500));
  }

  public Object observe() throws Exception {
    var status = FilterApi.intColumn("status");
    return file.idsWhere(FilterApi.or(FilterApi.eq(status, 500), FilterApi.eq(status, null)));
  }
}
