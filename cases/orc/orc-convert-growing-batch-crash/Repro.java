import casebook.builders.orccolumn.OrcColumn;
import casebook.worker.Context;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

public class Repro {
  private OrcColumn file;

  public void setUp(Context context) throws Exception {
    // A full batch of short arrays, then a batch with one long array.
    List<List<Integer>> rows = new ArrayList<>(Collections.nCopies(1024, List.of(1)));
    rows.add(IntStream.range(0, 1500).boxed().toList());
    file = OrcColumn.write(context, "array<int>", rows);
  }

  public Object observe() throws Exception {
    List<Object> rows = file.valuesAs("array<double>");
    return List.of(List.of(rows.size(), ((List<?>) rows.get(1024)).size()));
  }
}
