import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.List;
import org.apache.parquet.filter2.predicate.FilterApi;
import org.apache.parquet.io.api.Binary;

public class Repro {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file =
        ParquetColumn.write(
            context,
            "required fixed_len_byte_array(3) currency",
            List.of("EUR", "EUR", "CHF", "EUR", "EUR", "CHF"));
  }

  public Object observe() throws Exception {
    return file.idsWhere(
        FilterApi.eq(FilterApi.binaryColumn("currency"), Binary.fromString("CHF")));
  }
}
