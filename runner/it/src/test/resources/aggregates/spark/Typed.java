import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.expressions.Aggregator;
import org.apache.spark.sql.expressions.ReduceAggregator;
import scala.runtime.AbstractFunction2;

/** Spark aggregators. Each faulty aggregator differs from a correct one by one mistake. */
public class Typed {
  public static class Sale {
    String word;
    long amount;
  }

  public static class Mean implements Serializable {
    private long sum;
    private long count;

    public long getSum() {
      return sum;
    }

    public void setSum(long sum) {
      this.sum = sum;
    }

    public long getCount() {
      return count;
    }

    public void setCount(long count) {
      this.count = count;
    }
  }

  public static class Average extends Aggregator<Sale, Mean, Double> {
    @Override
    public Mean zero() {
      return new Mean();
    }

    @Override
    public Mean reduce(Mean mean, Sale sale) {
      mean.sum += sale.amount;
      mean.count++;
      return mean;
    }

    /** Changes and returns its second argument, which Spark allows. */
    @Override
    public Mean merge(Mean left, Mean right) {
      right.sum += left.sum;
      right.count += left.count;
      return right;
    }

    @Override
    public Double finish(Mean mean) {
      return (double) mean.sum / mean.count;
    }

    @Override
    public Encoder<Mean> bufferEncoder() {
      return Encoders.bean(Mean.class);
    }

    @Override
    public Encoder<Double> outputEncoder() {
      return Encoders.DOUBLE();
    }
  }

  public static class SharedZero extends Average {
    private final Mean zero = new Mean();

    @Override
    public Mean zero() {
      return zero;
    }
  }

  public static class NotSerializableField extends Average {
    private final Object lock = new Object();
  }

  /** The corrupt sum does not affect the result until a later merge adds rows. */
  public static class EmptyMergeAddsOne extends Average {
    @Override
    public Mean merge(Mean left, Mean right) {
      Mean merged = super.merge(left, right);
      merged.sum += merged.count == 0 ? 1 : 0;
      return merged;
    }

    @Override
    public Double finish(Mean mean) {
      return mean.count == 0 ? null : super.finish(mean);
    }
  }

  public static class Words implements Serializable {
    List<String> seen = new ArrayList<>();
    transient int letters;
  }

  public static class Collect extends Aggregator<String, Words, String> {
    @Override
    public Words zero() {
      return new Words();
    }

    @Override
    public Words reduce(Words words, String word) {
      words.seen.add(word);
      words.letters += String.valueOf(word).length();
      return words;
    }

    @Override
    public Words merge(Words left, Words right) {
      left.seen.addAll(0, right.seen);
      left.letters += right.letters;
      return left;
    }

    @Override
    public String finish(Words words) {
      return words.seen.toString();
    }

    @Override
    public Encoder<Words> bufferEncoder() {
      return Encoders.kryo(Words.class);
    }

    @Override
    public Encoder<String> outputEncoder() {
      return Encoders.STRING();
    }
  }

  public static class TransientField extends Collect {
    @Override
    public String finish(Words words) {
      return words.letters + " letters";
    }
  }

  /** Spark's own aggregator behind Dataset.reduce, given a function. */
  public static class SparksReduce extends ReduceAggregator<Long> {
    public SparksReduce() {
      super(new Add(), Encoders.LONG());
    }
  }

  static class Add extends AbstractFunction2<Long, Long, Long> implements Serializable {
    @Override
    public Long apply(Long left, Long right) {
      return left + right;
    }
  }
}
