import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.List;
import org.apache.parquet.filter2.predicate.FilterApi;

public class Workaround {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file = ParquetColumn.write(context, "required int32 status", List.of(200, 404, 500));
  }

  public Object observe() throws Exception {
    var status = FilterApi.intColumn("status");
    return file.idsWhere(FilterApi.and(FilterApi.notEq(status, 404), FilterApi.notEq(status, 500)));
  }
}
