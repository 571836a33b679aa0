import casebook.builders.mapreducejobs.Jobs;
import casebook.worker.Context;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

public class Repro {
  public List<List<String>> observe(Configuration configuration, Context context) throws Exception {
    Job job = Job.getInstance(configuration);
    job.setInputFormatClass(Amounts.class);
    job.setNumReduceTasks(0);
    return Jobs.run(job, context);
  }

  static class Amounts extends FileInputFormat<NullWritable, Text> {
    @Override
    public RecordReader<NullWritable, Text> createRecordReader(
        InputSplit split, TaskAttemptContext context) {
      return new AmountReader();
    }
  }
}
