import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.List;
import java.util.stream.IntStream;

public class Repro {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file =
        ParquetColumn.write(
            context,
            "required binary reference (UTF8)",
            IntStream.range(1000, 2000).mapToObj(number -> "invoice-" + number).toList());
  }

  public Object observe() throws Exception {
    List<String> references = file.values();
    return List.of(List.of(references.size(), references.get(references.size() - 1)));
  }
}
