import casebook.builders.odpsaggregators.AggregatorJob;
import casebook.worker.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;

public class Repro {
  /** Writes 5000 distinct ids, 70,000 bytes in all. */
  public void setUp(Context context) throws IOException {
    List<String> ids = IntStream.range(10_000, 15_000).mapToObj(id -> "visitor-" + id).toList();
    Files.write(context.tmp().resolve("ids.txt"), ids);
  }

  public List<String> observe(Configuration configuration, Context context) throws Exception {
    return AggregatorJob.run(
        CountDistinct.class, configuration, context, context.tmp().resolve("ids.txt"));
  }
}
