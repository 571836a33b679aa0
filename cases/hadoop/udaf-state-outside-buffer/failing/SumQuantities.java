import com.aliyun.odps.io.Text;
import com.aliyun.odps.io.Writable;
import com.aliyun.odps.udf.Aggregator;
import com.aliyun.odps.udf.annotation.Resolve;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Adds quantities such as {@code 12 kg}, which all have the same unit. */
@Resolve("string->string")
public class SumQuantities extends Aggregator {
  private String unit = "";

  public static class Total implements Writable {
    long amount;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeLong(amount);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      amount = in.readLong();
    }
  }

  @Override
  public Writable newBuffer() {
    return new Total();
  }

  @Override
  public void iterate(Writable buffer, Writable[] arguments) {
    if (arguments[0] != null) {
      String[] parts = arguments[0].toString().split(" ");
      ((Total) buffer).amount += Long.parseLong(parts[0]);
      unit = parts[1];
    }
  }

  @Override
  public void merge(Writable buffer, Writable partial) {
    ((Total) buffer).amount += ((Total) partial).amount;
  }

  @Override
  public Writable terminate(Writable buffer) {
    return new Text(((Total) buffer).amount + " " + (unit.isEmpty() ? "units" : unit));
  }
}
