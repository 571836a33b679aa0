import com.aliyun.odps.io.Text;
import com.aliyun.odps.io.Writable;
import com.aliyun.odps.udf.Aggregator;
import com.aliyun.odps.udf.annotation.Resolve;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

@Resolve("string->string")
public class LongestString extends Aggregator {
  public static class Longest implements Writable {
    Text text = new Text();

    @Override
    public void write(DataOutput out) throws IOException {
      text.write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      text.readFields(in);
    }
  }

  @Override
  public Writable newBuffer() {
    return new Longest();
  }

  @Override
  public void iterate(Writable buffer, Writable[] arguments) {
    Longest longest = (Longest) buffer;
    Text value = (Text) arguments[0];
    if (value != null && value.getLength() > longest.text.getLength()) {
      longest.text.set(value);
    }
  }

  @Override
  public void merge(Writable buffer, Writable partial) {
    Longest longest = (Longest) buffer;
    Text value = ((Longest) partial).text;
    if (value.getLength() > longest.text.getLength()) {
      longest.text = value;
    }
  }

  @Override
  public Writable terminate(Writable buffer) {
    return ((Longest) buffer).text;
  }
}
