import casebook.builders.orccolumn.OrcColumn;
import casebook.worker.Context;
import java.sql.Timestamp;
import java.util.List;
import org.apache.hadoop.hive.ql.io.sarg.PredicateLeaf;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgumentFactory;

public class Repro {
  private static final Timestamp EVENT = Timestamp.valueOf("2021-03-04 09:30:00.00025");

  private OrcColumn file;

  public void setUp(Context context) throws Exception {
    file = OrcColumn.write(context, "timestamp", List.of(EVENT));
  }

  public Object observe() throws Exception {
    var search =
        SearchArgumentFactory.newBuilder()
            .startAnd()
            .equals("v", PredicateLeaf.Type.TIMESTAMP, EVENT)
            .end()
            .build();
    return file.candidates(search).stream().filter(EVENT::equals).toList();
  }
}
