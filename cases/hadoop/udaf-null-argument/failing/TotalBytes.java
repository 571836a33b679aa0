import com.aliyun.odps.io.LongWritable;
import com.aliyun.odps.io.Text;
import com.aliyun.odps.io.Writable;
import com.aliyun.odps.udf.Aggregator;
import com.aliyun.odps.udf.annotation.Resolve;

/** The number of bytes in a column of strings. */
@Resolve("string->bigint")
public class TotalBytes extends Aggregator {
  @Override
  public Writable newBuffer() {
    return new LongWritable(0);
  }

  @Override
  public void iterate(Writable buffer, Writable[] arguments) {
    LongWritable total = (LongWritable) buffer;
    total.set(total.get() + ((Text) arguments[0]).getLength());
  }

  @Override
  public void merge(Writable buffer, Writable partial) {
    LongWritable total = (LongWritable) buffer;
    total.set(total.get() + ((LongWritable) partial).get());
  }

  @Override
  public Writable terminate(Writable buffer) {
    return buffer;
  }
}
