import com.aliyun.odps.io.Text;
import com.aliyun.odps.io.Writable;
import com.aliyun.odps.udf.Aggregator;
import com.aliyun.odps.udf.annotation.Resolve;
import java.util.Map;
import java.util.StringJoiner;

@Resolve("string->string")
public class CountStrings extends Aggregator {
  @Override
  public Writable newBuffer() {
    return new Counts();
  }

  @Override
  public void iterate(Writable buffer, Writable[] arguments) {
    if (arguments[0] != null) {
      ((Counts) buffer).counts.merge(arguments[0].toString(), 1L, Long::sum);
    }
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
