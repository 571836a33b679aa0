import casebook.builders.orccolumn.OrcColumn;
import casebook.worker.Context;
import java.util.List;

public class Workaround {
  private OrcColumn file;

  public void setUp(Context context) throws Exception {
    file = OrcColumn.write(context, "double", List.of(Double.NaN, 18.5, 21.0));
  }

  public Object observe() throws Exception {
    return file.values().stream().filter(value -> (Double) value < 20.0).toList();
  }
}
