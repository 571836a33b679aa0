import casebook.builders.orccolumn.OrcColumn;
import casebook.worker.Context;
import java.util.Arrays;
import java.util.Collections;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.orc.IntegerColumnStatistics;

public class Workaround {
  private OrcColumn file;

  public void setUp(Context context) throws Exception {
    file =
        OrcColumn.writeBatch(
            context,
            "bigint",
            batch -> {
              var column = (LongColumnVector) batch.cols[0];
              Arrays.fill(column.vector, 0, 5, 4_000_000_000_000_000_000L);
              batch.size = 5;
            });
  }

  public Object observe() throws Exception {
    var statistics = (IntegerColumnStatistics) file.statistics();
    return Collections.singletonList(statistics.isSumDefined() ? statistics.getSum() : null);
  }
}
