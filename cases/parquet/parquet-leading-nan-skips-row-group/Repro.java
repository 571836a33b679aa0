import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.List;
import org.apache.parquet.filter2.predicate.FilterApi;

public class Repro {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file = ParquetColumn.write(context, "required double reading", List.of(Double.NaN, 18.5, 21.0));
  }

  public Object observe() throws Exception {
    return file.idsWhere(FilterApi.lt(FilterApi.doubleColumn("reading"), 20.0));
  }
}
