import casebook.builders.orccolumn.OrcColumn;
import casebook.worker.Context;
import java.util.List;
import org.apache.hadoop.hive.ql.io.sarg.PredicateLeaf;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgumentFactory;

public class Repro {
  private OrcColumn file;

  public void setUp(Context context) throws Exception {
    file = OrcColumn.write(context, "double", List.of(Double.NaN, 18.5, 21.0));
  }

  public Object observe() throws Exception {
    var search =
        SearchArgumentFactory.newBuilder()
            .startAnd()
            .lessThan("v", PredicateLeaf.Type.FLOAT, 20.0)
            .end()
            .build();
    return file.candidates(search).stream().filter(value -> (Double) value < 20.0).toList();
  }
}
