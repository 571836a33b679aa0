import casebook.builders.orccolumn.OrcColumn;
import casebook.worker.Context;
import java.util.List;
import java.util.stream.IntStream;

public class Repro {
  private OrcColumn file;

  public void setUp(Context context) throws Exception {
    file =
        OrcColumn.write(context, "array<int>", List.of(IntStream.range(0, 1500).boxed().toList()));
  }

  public Object observe() throws Exception {
    List<Object> rows = file.valuesAs("array<double>");
    return ((List<?>) rows.get(0)).size();
  }
}
