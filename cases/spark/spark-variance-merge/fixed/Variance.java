import java.io.Serializable;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.expressions.Aggregator;

/** The variance of a population, by Welford's method. */
public class Variance extends Aggregator<Double, Variance.Moments, Double> {
  /** {@code squares} is the sum of the squared distances from {@code mean}. */
  public record Moments(long count, double mean, double squares) implements Serializable {}

  @Override
  public Moments zero() {
    return new Moments(0, 0, 0);
  }

  @Override
  public Moments reduce(Moments before, Double value) {
    long count = before.count + 1;
    double mean = before.mean + (value - before.mean) / count;
    return new Moments(count, mean, before.squares + (value - before.mean) * (value - mean));
  }

  @Override
  public Moments merge(Moments left, Moments right) {
    long count = left.count + right.count;
    if (count == 0) {
      return left;
    }
    double gap = right.mean - left.mean;
    double squares = left.squares + right.squares;
    squares += gap * gap * left.count * right.count / count;
    return new Moments(count, left.mean + gap * right.count / count, squares);
  }

  @Override
  public Double finish(Moments all) {
    return all.squares / all.count;
  }

  @Override
  public Encoder<Moments> bufferEncoder() {
    return Encoders.javaSerialization(Moments.class);
  }

  @Override
  public Encoder<Double> outputEncoder() {
    return Encoders.DOUBLE();
  }
}
