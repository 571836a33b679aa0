import casebook.builders.orccolumn.OrcColumn;
import casebook.worker.Context;
import java.util.List;

public class Workaround {
  private OrcColumn file;

  public void setUp(Context context) throws Exception {
    file = OrcColumn.write(context, "array<int>", List.of(List.of(), List.of()));
  }

  public Object observe() throws Exception {
    List<Object> rows = file.values();
    return rows.stream().map(row -> ((List<?>) row).size()).toList();
  }
}
