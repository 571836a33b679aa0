import java.io.IOException;
import org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hudi.hadoop.HoodieParquetInputFormat;
import org.apache.hudi.hadoop.UseFileSplitsFromInputFormat;

/**
 * Hudi's splits and Hudi's annotation, under another name. It does not extend Hudi's class, because
 * Presto 0.233 recognises that class and then does not ask it for splits.
 */
@UseFileSplitsFromInputFormat
public class HudiSplitsInputFormat extends MapredParquetInputFormat {
  @Override
  public InputSplit[] getSplits(JobConf job, int splits) throws IOException {
    HoodieParquetInputFormat hudi = new HoodieParquetInputFormat();
    hudi.setConf(job);
    return hudi.getSplits(job, splits);
  }
}
