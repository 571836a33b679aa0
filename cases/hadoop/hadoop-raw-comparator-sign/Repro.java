import casebook.builders.mapreducejobs.Jobs;
import casebook.worker.Context;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

public class Repro {
  public List<List<String>> observe(Configuration configuration, Context context) throws Exception {
    Job job = Job.getInstance(configuration);
    job.setMapperClass(Parse.class);
    job.setOutputKeyClass(IntWritable.class);
    job.setOutputValueClass(NullWritable.class);
    job.setSortComparatorClass(BalanceOrder.class);
    return Jobs.run(job, context);
  }

  static class Parse extends Mapper<LongWritable, Text, IntWritable, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(new IntWritable(Integer.parseInt(line.toString())), NullWritable.get());
    }
  }
}
