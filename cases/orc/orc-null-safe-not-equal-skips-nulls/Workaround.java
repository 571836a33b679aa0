import casebook.builders.orccolumn.OrcColumn;
import casebook.worker.Context;
import java.util.Collections;
import org.apache.hadoop.hive.ql.io.sarg.PredicateLeaf;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgumentFactory;

public class Workaround {
  private OrcColumn file;

  public void setUp(Context context) throws Exception {
    file = OrcColumn.write(context, "string", Collections.nCopies(2, null));
  }

  public Object observe() throws Exception {
    var search =
        SearchArgumentFactory.newBuilder()
            .startOr()
            .isNull("v", PredicateLeaf.Type.STRING)
            .startNot()
            .equals("v", PredicateLeaf.Type.STRING, "closed")
            .end()
            .end()
            .build();
    return file.candidates(search);
  }
}
