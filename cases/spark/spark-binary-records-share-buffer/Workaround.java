import static java.nio.charset.StandardCharsets.US_ASCII;

import casebook.worker.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;

public class Workaround {
  public void setUp(Context context) throws IOException {
    Files.write(context.tmp().resolve("airports.bin"), "OSLLISAKL".getBytes(US_ASCII));
  }

  public List<String> observe(JavaSparkContext spark, Context context) {
    String file = context.tmp().resolve("airports.bin").toString();
    List<String> codes = new ArrayList<>();
    for (byte[] record : spark.binaryRecords(file, 3).map(bytes -> bytes.clone()).collect()) {
      codes.add(new String(record, US_ASCII));
    }
    return codes;
  }
}
