import casebook.builders.prestohive.HiveCatalog;
import casebook.builders.prestohive.Readings;
import casebook.worker.Context;
import com.facebook.presto.testing.LocalQueryRunner;
import com.facebook.presto.testing.MaterializedResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.apache.hadoop.hive.ql.io.SymlinkTextInputFormat;

/** A symlink table whose manifest names one Parquet file of several blocks. */
public class Repro {
  public void setUp(LocalQueryRunner presto, Context context) throws Exception {
    Path file = context.tmp().resolve("readings.parquet");
    Readings.write(file, 1500);
    Path table = Files.createDirectory(context.tmp().resolve("table"));
    Files.write(table.resolve("manifest"), Collections.singleton(file.toUri().toString()));
    HiveCatalog.add(presto, SymlinkTextInputFormat.class, table, 4096);
  }

  public MaterializedResult observe(LocalQueryRunner presto) {
    return presto.execute("SELECT count(*), sum(reading) FROM hive.default.readings");
  }
}
