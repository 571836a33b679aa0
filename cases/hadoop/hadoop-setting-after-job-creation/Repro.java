import casebook.builders.mapreducejobs.Jobs;
import casebook.worker.Context;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

public class Repro {
  public List<List<String>> observe(Configuration configuration, Context context) throws Exception {
    return Jobs.run(LargeOrders.job(configuration, 100), context);
  }
}
