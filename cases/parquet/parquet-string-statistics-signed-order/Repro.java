import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.hadoop.ParquetFileReader;

public class Repro {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    file =
        ParquetColumn.write(
            context, "required binary city (UTF8)", List.of("Bern", "Zug", "Évian"));
  }

  public Object observe() throws Exception {
    var footer = ParquetFileReader.readFooter(file.conf(), file.path());
    var statistics = footer.getBlocks().get(0).getColumns().get(1).getStatistics();
    if (!statistics.hasNonNullValue()) {
      return List.of(Arrays.asList(null, null));
    }
    return List.of(
        List.of(
            new String(statistics.getMinBytes(), StandardCharsets.UTF_8),
            new String(statistics.getMaxBytes(), StandardCharsets.UTF_8)));
  }
}
