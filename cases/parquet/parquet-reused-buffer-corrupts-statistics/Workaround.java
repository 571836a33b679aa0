import casebook.builders.parquetcolumn.ParquetColumn;
import casebook.worker.Context;
import java.util.stream.Stream;
import org.apache.parquet.filter2.predicate.FilterApi;
import org.apache.parquet.io.api.Binary;

public class Workaround {
  private ParquetColumn file;

  public void setUp(Context context) throws Exception {
    byte[] buffer = new byte[1];
    // The stream is lazy: the buffer is refilled only after the previous row has been written.
    Stream<Binary> grades =
        Stream.of('A', 'B', 'C')
            .map(
                grade -> {
                  buffer[0] = (byte) grade.charValue();
                  return Binary.fromByteArray(buffer.clone());
                });
    Iterable<Binary> rows = grades::iterator;
    file = ParquetColumn.write(context, "required binary grade", rows);
  }

  public Object observe() throws Exception {
    return file.idsWhere(FilterApi.eq(FilterApi.binaryColumn("grade"), Binary.fromString("A")));
  }
}
