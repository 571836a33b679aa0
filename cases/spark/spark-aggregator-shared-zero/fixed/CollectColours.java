import java.io.Serializable;
import java.util.Set;
import java.util.TreeSet;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.expressions.Aggregator;

public class CollectColours extends Aggregator<String, CollectColours.Colours, String> {
  public static class Colours implements Serializable {
    final Set<String> names = new TreeSet<>();
  }

  @Override
  public Colours zero() {
    return new Colours();
  }

  @Override
  public Colours reduce(Colours colours, String name) {
    colours.names.add(name);
    return colours;
  }

  @Override
  public Colours merge(Colours left, Colours right) {
    left.names.addAll(right.names);
    return left;
  }

  @Override
  public String finish(Colours colours) {
    return colours.names.toString();
  }

  @Override
  public Encoder<Colours> bufferEncoder() {
    return Encoders.javaSerialization(Colours.class);
  }

  @Override
  public Encoder<String> outputEncoder() {
    return Encoders.STRING();
  }
}
