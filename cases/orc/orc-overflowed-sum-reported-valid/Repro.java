import casebook.builders.orccolumn.OrcColumn;
import casebook.worker.Context;
import java.util.Collections;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.orc.IntegerColumnStatistics;

public class Repro {
  private OrcColumn file;

  public void setUp(Context context) throws Exception {
    file =
        OrcColumn.writeBatch(
            context,
            "bigint",
            batch -> {
              var column = (LongColumnVector) batch.cols[0];
              column.isRepeating = true;
              column.vector[0] = 4_000_000_000_000_000_000L;
              batch.size = 5;
            });
  }

  public Object observe() throws Exception {
    var statistics = (IntegerColumnStatistics) file.statistics();
    return Collections.singletonList(statistics.isSumDefined() ? statistics.getSum() : null);
  }
}
