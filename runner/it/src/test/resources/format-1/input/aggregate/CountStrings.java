import com.aliyun.odps.io.Text;
import com.aliyun.odps.io.Writable;
import com.aliyun.odps.udf.Aggregator;
import com.aliyun.odps.udf.annotation.Resolve;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Counts how often each string occurs, and gives the counts as {@code a:3,b:1}. */
@Resolve("string->string")
public class CountStrings extends Aggregator {
  public static class Counts implements Writable {
    final Map<String, Long> counts = new TreeMap<>();

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(counts.toString());
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      for (String entry : in.readUTF().replaceAll("[{} ]", "").split(",")) {
        String[] parts = entry.split("=");
        counts.put(parts[0], Long.parseLong(parts[1]));
      }
    }
  }

  @Override
  public Writable newBuffer() {
    return new Counts();
  }

  @Override
  public void iterate(Writable buffer, Writable[] arguments) {
    ((Counts) buffer).counts.merge(arguments[0].toString(), 1L, Long::sum);
  }

  @Override
  public void merge(Writable buffer, Writable partial) {
    Map<String, Long> total = ((Counts) buffer).counts;
    ((Counts) partial).counts.forEach((value, count) -> total.merge(value, count, Long::sum));
  }

  @Override
  public Writable terminate(Writable buffer) {
    StringJoiner text = new StringJoiner(",");
    ((Counts) buffer).counts.forEach((value, count) -> text.add(value + ":" + count));
    return new Text(text.toString());
  }
}
