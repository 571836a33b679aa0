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
    out.writeUTF(counts.toString());
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    counts.clear();
    for (String entry : in.readUTF().replaceAll("[{} ]", "").split(",")) {
      String[] parts = entry.split("=");
      counts.put(parts[0], Long.parseLong(parts[1]));
    }
  }
}
