import casebook.builders.orccolumn.OrcColumn;
import casebook.worker.Context;
import java.util.List;

public class Workaround {
  private OrcColumn file;

  public void setUp(Context context) throws Exception {
    file = OrcColumn.write(context, "string", List.of("東京都"));
  }

  public Object observe() throws Exception {
    return file.values();
  }
}
