import casebook.builders.prestohive.HiveCatalog;
import casebook.worker.Context;
import com.facebook.presto.testing.LocalQueryRunner;
import com.facebook.presto.testing.MaterializedResult;
import java.nio.file.Path;

/** The same table and file with 1 MB blocks, so that one split is the whole file. */
public class OneSplit {
  public void setUp(LocalQueryRunner presto, Context context) throws Exception {
    Path table = HudiTable.write(context.tmp(), 1500);
    HiveCatalog.add(presto, HudiSplitsInputFormat.class, table, 1 << 20);
  }

  public MaterializedResult observe(LocalQueryRunner presto) {
    return presto.execute("SELECT count(*), sum(reading) FROM hive.default.readings");
  }
}
