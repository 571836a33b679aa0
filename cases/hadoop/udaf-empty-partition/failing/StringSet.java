import com.aliyun.odps.io.Text;
import com.aliyun.odps.io.Writable;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/** A set of ids, which are never empty and hold no commas. */
public class StringSet implements Writable {
  final Set<String> values = new TreeSet<>();

  @Override
  public void write(DataOutput out) throws IOException {
    Text.writeString(out, String.join(",", values));
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    values.clear();
    String text = Text.readString(in);
    Collections.addAll(values, text.split(","));
  }
}
