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
            context, "required binary city (UTF8)", List.of("Bern", "Zug", "Évian"));
  }

  public Object observe() throws Exception {
    return file.idsWhere(FilterApi.gt(FilterApi.binaryColumn("city"), Binary.fromString("Zug")));
  }
}
