import com.aliyun.odps.io.DoubleWritable;
import com.aliyun.odps.io.Writable;
import com.aliyun.odps.udf.Aggregator;
import com.aliyun.odps.udf.annotation.Resolve;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

@Resolve("string->double")
public class AverageLength extends Aggregator {
  public static class Totals implements Writable {
    long count;
    long sum;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeLong(sum);
      out.writeLong(count);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      count = in.readLong();
      sum = in.readLong();
    }
  }

  @Override
  public Writable newBuffer() {
    return new Totals();
  }

  @Override
  public void iterate(Writable buffer, Writable[] arguments) {
    if (arguments[0] != null) {
      ((Totals) buffer).count++;
      ((Totals) buffer).sum += arguments[0].toString().length();
    }
  }

  @Override
  public void merge(Writable buffer, Writable partial) {
    ((Totals) buffer).count += ((Totals) partial).count;
    ((Totals) buffer).sum += ((Totals) partial).sum;
  }

  @Override
  public Writable terminate(Writable buffer) {
    Totals totals = (Totals) buffer;
    return totals.count == 0 ? null : new DoubleWritable((double) totals.sum / totals.count);
  }
}
