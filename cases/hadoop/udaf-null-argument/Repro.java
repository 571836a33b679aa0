import casebook.builders.odpsaggregators.AggregatorJob;
import casebook.worker.Context;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

public class Repro {
  public List<String> observe(Configuration configuration, Context context) throws Exception {
    return AggregatorJob.run(TotalBytes.class, configuration, context);
  }
}
