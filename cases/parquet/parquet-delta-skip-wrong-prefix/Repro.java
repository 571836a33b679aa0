import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.List;
import org.apache.parquet.filter.ColumnPredicates;
import org.apache.parquet.filter.ColumnRecordFilter;
import org.apache.parquet.filter2.compat.FilterCompat;

public class Repro {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file =
        ParquetColumn.write(
            context, "required binary depot (UTF8)", List.of("north-1", "south-2", "south-3"));
  }

  public Object observe() throws Exception {
    var skipMiddleRow =
        ColumnRecordFilter.column("id", ColumnPredicates.applyFunctionToInteger(id -> id != 1));
    return file.values(FilterCompat.get(skipMiddleRow));
  }
}
