import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.HashSet;
import java.util.List;
import org.apache.parquet.filter2.predicate.FilterApi;

public class Repro {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file = ParquetColumn.write(context, "required int32 status", List.of(200, 404, 500));
  }

  public Object observe() throws Exception {
    return file.idsWhere(
        FilterApi.notIn(FilterApi.intColumn("status"), new HashSet<>(List.of(404, 500))));
  }
}
