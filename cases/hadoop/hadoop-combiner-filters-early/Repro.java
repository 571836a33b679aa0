import casebook.builders.mapreducejobs.Jobs;
import casebook.worker.Context;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;

public class Repro {
  public List<List<String>> observe(Configuration configuration, Context context) throws Exception {
    Job job = Job.getInstance(configuration);
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setOutputKeyClass(Text.class);
    BigSpenders.configure(job);
    return Jobs.run(job, context);
  }
}
