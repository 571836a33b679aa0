import casebook.builders.mapreducejobs.Jobs;
import casebook.worker.Context;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

public class Repro {
  public List<List<String>> observe(Configuration configuration, Context context) throws Exception {
    Job job = Job.getInstance(configuration);
    job.setMapperClass(DecodeLatin1.class);
    job.setNumReduceTasks(0);
    return Jobs.run(job, context);
  }
}
