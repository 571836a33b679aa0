import casebook.builders.prestohive.HiveCatalog;
import casebook.worker.Context;
import com.facebook.presto.testing.LocalQueryRunner;
import com.facebook.presto.testing.MaterializedResult;
import java.nio.file.Path;
import org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat;

/** The same folder as a plain Parquet table, which Presto splits by itself. */
public class PlainTable {
  public void setUp(LocalQueryRunner presto, Context context) throws Exception {
    Path table = HudiTable.write(context.tmp(), 1500);
    HiveCatalog.add(presto, MapredParquetInputFormat.class, table, 4096);
  }

  public MaterializedResult observe(LocalQueryRunner presto) {
    return presto.execute("SELECT count(*), sum(reading) FROM hive.default.readings");
  }
}
