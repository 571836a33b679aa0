import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.Collections;
import org.apache.parquet.filter2.predicate.FilterApi;

public class Repro {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file = ParquetColumn.write(context, "optional int32 discount", Collections.nCopies(3, null));
  }

  public Object observe() throws Exception {
    return file.idsWhere(
        FilterApi.or(
            FilterApi.gt(FilterApi.intColumn("discount"), 10),
            FilterApi.eq(FilterApi.intColumn("id"), 1)));
  }
}
