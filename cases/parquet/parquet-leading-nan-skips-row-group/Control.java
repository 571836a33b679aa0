import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.List;
import org.apache.parquet.filter2.predicate.FilterApi;

public class Control {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file = ParquetColumn.write(context, "required double reading", List.of(21.0, 18.5, Double.NaN));
  }

  public Object observe() throws Exception {
    return file.idsWhere(FilterApi.lt(FilterApi.doubleColumn("reading"), 20.0));
  }
}
