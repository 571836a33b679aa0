import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.List;
import java.util.stream.IntStream;

public class Workaround {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file =
        ParquetColumn.write(
            context, "required binary city (UTF8)", List.of("Bern", "Zug", "Évian"));
  }

  public Object observe() throws Exception {
    List<String> cities = file.values();
    return IntStream.range(0, cities.size())
        .filter(id -> cities.get(id).compareTo("Zug") > 0)
        .boxed()
        .toList();
  }
}
