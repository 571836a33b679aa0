import casebook.builders.orccolumn.OrcColumn;
import casebook.worker.Context;
import java.sql.Timestamp;
import java.util.List;

public class Repro {
  private OrcColumn file;

  public void setUp(Context context) throws Exception {
    file =
        OrcColumn.write(
            context, "timestamp", List.of(Timestamp.valueOf("1969-07-20 20:17:40.0004")));
  }

  public Object observe() throws Exception {
    return file.values();
  }
}
