import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.io.Serializable;
import java.util.Arrays;
import org.apache.parquet.filter2.predicate.FilterApi;
import org.apache.parquet.filter2.predicate.Statistics;
import org.apache.parquet.filter2.predicate.UserDefinedPredicate;
import org.apache.parquet.io.api.Binary;

public class Repro {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file =
        ParquetColumn.write(
            context,
            "optional binary status (UTF8)",
            Arrays.asList("open", "open", null, "open", "open", null));
  }

  public Object observe() throws Exception {
    return file.idsWhere(FilterApi.userDefined(FilterApi.binaryColumn("status"), new Blank()));
  }

  public static class Blank extends UserDefinedPredicate<Binary> implements Serializable {
    @Override
    public boolean keep(Binary value) {
      return value == null || value.length() == 0;
    }

    @Override
    public boolean canDrop(Statistics<Binary> statistics) {
      return false;
    }

    @Override
    public boolean inverseCanDrop(Statistics<Binary> statistics) {
      return false;
    }
  }
}
