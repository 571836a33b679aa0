import casebook.worker.Context;
import com.aliyun.odps.udf.local.runner.AggregatorRunner;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;

/** The test that passes in the IDE: the same rows through MaxCompute's own local runner. */
public class LocalRunner {
  public List<Object[]> observe(Context context) throws Exception {
    AggregatorRunner runner = new AggregatorRunner(null, new CountStrings());
    for (String file : Arrays.asList("1.txt", "2.txt")) {
      for (String value : Files.readAllLines(context.data().resolve(file))) {
        runner.feed(new Object[] {value});
      }
    }
    return runner.yield();
  }
}
