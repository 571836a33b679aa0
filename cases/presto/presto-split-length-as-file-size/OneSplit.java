import casebook.builders.prestohive.HiveCatalog;
import casebook.builders.prestohive.Readings;
import casebook.worker.Context;
import com.facebook.presto.testing.LocalQueryRunner;
import com.facebook.presto.testing.MaterializedResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.apache.hadoop.hive.ql.io.SymlinkTextInputFormat;

/** The same table and file with 1 MB blocks, so that one split is the whole file. */
public class OneSplit {
  public void setUp(LocalQueryRunner presto, Context context) throws Exception {
    Path file = context.tmp().resolve("readings.parquet");
    Readings.write(file, 1500);
    Path table = Files.createDirectory(context.tmp().resolve("table"));
    Files.write(table.resolve("manifest"), Collections.singleton(file.toUri().toString()));
    HiveCatalog.add(presto, SymlinkTextInputFormat.class, table, 1 << 20);
  }

  public MaterializedResult observe(LocalQueryRunner presto) {
    return presto.execute("SELECT count(*), sum(reading) FROM hive.default.readings");
  }
}
