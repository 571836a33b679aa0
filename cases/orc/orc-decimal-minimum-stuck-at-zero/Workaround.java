import casebook.builders.orccolumn.OrcColumn;
import casebook.worker.Context;
import java.math.BigDecimal;
import java.util.List;
import org.apache.orc.DecimalColumnStatistics;

public class Workaround {
  private OrcColumn file;

  public void setUp(Context context) throws Exception {
    file =
        OrcColumn.write(
            context, "decimal(20,2)", List.of(new BigDecimal("4.25"), new BigDecimal("19.95")));
  }

  public Object observe() throws Exception {
    var statistics = (DecimalColumnStatistics) file.statistics();
    return List.of(
        List.of(
            statistics.getMinimum().bigDecimalValue(), statistics.getMaximum().bigDecimalValue()));
  }
}
