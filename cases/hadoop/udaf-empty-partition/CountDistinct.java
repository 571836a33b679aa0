import com.aliyun.odps.io.LongWritable;
import com.aliyun.odps.io.Writable;
import com.aliyun.odps.udf.Aggregator;
import com.aliyun.odps.udf.annotation.Resolve;

@Resolve("string->bigint")
public class CountDistinct extends Aggregator {
  @Override
  public Writable newBuffer() {
    return new StringSet();
  }

  @Override
  public void iterate(Writable buffer, Writable[] arguments) {
    if (arguments[0] != null) {
      ((StringSet) buffer).values.add(arguments[0].toString());
    }
  }

  @Override
  public void merge(Writable buffer, Writable partial) {
    ((StringSet) buffer).values.addAll(((StringSet) partial).values);
  }

  @Override
  public Writable terminate(Writable buffer) {
    return new LongWritable(((StringSet) buffer).values.size());
  }
}
