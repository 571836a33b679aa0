import com.aliyun.odps.io.Text;
import com.aliyun.odps.io.Writable;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

public class Counts implements Writable {
  final Map<String, Long> counts = new TreeMap<>();

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(counts.size());
    for (Map.Entry<String, Long> entry : counts.entrySet()) {
      Text.writeString(out, entry.getKey());
      out.writeLong(entry.getValue());
    }
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    counts.clear();
    for (int left = in.readInt(); left > 0; left--) {
      counts.put(Text.readString(in), in.readLong());
    }
  }
}
