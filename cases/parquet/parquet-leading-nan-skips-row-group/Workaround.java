import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.List;
import java.util.stream.IntStream;

public class Workaround {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file = ParquetColumn.write(context, "required double reading", List.of(Double.NaN, 18.5, 21.0));
  }

  public Object observe() throws Exception {
    List<String> readings = file.values();
    return IntStream.range(0, readings.size())
        .filter(id -> Double.parseDouble(readings.get(id)) < 20.0)
        .boxed()
        .toList();
  }
}
