import com.aliyun.odps.io.DoubleWritable;
import com.aliyun.odps.io.LongWritable;
import com.aliyun.odps.io.Text;
import com.aliyun.odps.io.Writable;
import com.aliyun.odps.udf.Aggregator;
import com.aliyun.odps.udf.ExecutionContext;
import com.aliyun.odps.udf.UDFException;
import com.aliyun.odps.udf.annotation.Resolve;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.Collectors;

/** MaxCompute aggregates. Each faulty one is a right one with one mistake. */
public class Odps {
  public static class Moments implements Writable {
    long count;
    double sum;
    double squares;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeLong(count);
      out.writeDouble(sum);
      out.writeDouble(squares);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      count = in.readLong();
      sum = in.readDouble();
      squares = in.readDouble();
    }
  }

  /** By the textbook formula, whose rounding error is large when the mean is. */
  @Resolve("double->double")
  public static class Variance extends Aggregator {
    @Override
    public Writable newBuffer() {
      return new Moments();
    }

    @Override
    public void iterate(Writable buffer, Writable[] arguments) {
      if (arguments[0] != null) {
        double value = ((DoubleWritable) arguments[0]).get();
        Moments moments = (Moments) buffer;
        moments.count++;
        moments.sum += value;
        moments.squares += value * value;
      }
    }

    @Override
    public void merge(Writable buffer, Writable partial) {
      Moments total = (Moments) buffer;
      Moments part = (Moments) partial;
      total.count += part.count;
      total.sum += part.sum;
      total.squares += part.squares;
    }

    @Override
    public Writable terminate(Writable buffer) {
      Moments moments = (Moments) buffer;
      double mean = moments.sum / moments.count;
      return moments.count == 0
          ? null
          : new DoubleWritable(moments.squares / moments.count - mean * mean);
    }
  }

  @Resolve("double->string")
  public static class SumAsText extends Variance {
    @Override
    public Writable terminate(Writable buffer) {
      return new Text("sum=" + ((Moments) buffer).sum);
    }
  }

  @Resolve("double->double")
  public static class MergeForgetsSquares extends Variance {
    @Override
    public void merge(Writable buffer, Writable partial) {
      double squares = Math.max(((Moments) buffer).squares, ((Moments) partial).squares);
      super.merge(buffer, partial);
      ((Moments) buffer).squares = squares;
    }
  }

  @Resolve("string->string")
  public static class Concat extends Aggregator {
    @Override
    public Writable newBuffer() {
      return new Text();
    }

    @Override
    public void iterate(Writable buffer, Writable[] arguments) {
      if (arguments[0] != null) {
        merge(buffer, arguments[0]);
      }
    }

    @Override
    public void merge(Writable buffer, Writable partial) {
      boolean both = ((Text) buffer).getLength() > 0 && ((Text) partial).getLength() > 0;
      ((Text) buffer).set(buffer + (both ? "," : "") + partial);
    }

    @Override
    public Writable terminate(Writable buffer) {
      return buffer;
    }
  }

  @Resolve("string->string")
  public static class Last extends Concat {
    @Override
    public void merge(Writable buffer, Writable partial) {
      if (((Text) partial).getLength() > 0) {
        ((Text) buffer).set((Text) partial);
      }
    }
  }

  @Resolve("string->string")
  public static class NeedsResource extends Concat {
    private String prefix;

    @Override
    public void setup(ExecutionContext context) throws UDFException {
      try {
        prefix = new String(context.readResourceFile("prefix.txt"), "UTF-8");
      } catch (IOException e) {
        throw new UDFException(e);
      }
      context.getCounter("aggregates", "started").increment(1);
    }

    @Override
    public Writable terminate(Writable buffer) {
      return new Text(prefix + ((Text) buffer).getLength());
    }
  }

  /** The first row of a single pass, but the last partial of a merge. */
  @Resolve("string->string")
  public static class FirstOverwritten extends Last {
    @Override
    public void iterate(Writable buffer, Writable[] arguments) {
      if (((Text) buffer).getLength() == 0) {
        super.iterate(buffer, arguments);
      }
    }
  }

  @Resolve("double->double")
  public static class SumOverwrites extends Variance {
    @Override
    public void merge(Writable buffer, Writable partial) {
      ((Moments) buffer).sum = ((Moments) partial).sum;
    }

    @Override
    public Writable terminate(Writable buffer) {
      return new DoubleWritable(((Moments) buffer).sum);
    }
  }

  public static class Score implements Writable {
    long wins;
    long losses;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeLong(wins);
      out.writeLong(losses);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      losses = in.readLong();
      wins = in.readLong();
    }
  }

  @Resolve("bigint->string")
  public static class WinsLossesSwapped extends Aggregator {
    @Override
    public Writable newBuffer() {
      return new Score();
    }

    @Override
    public void iterate(Writable buffer, Writable[] arguments) {
      if (((LongWritable) arguments[0]).get() > 0) {
        ((Score) buffer).wins++;
      } else {
        ((Score) buffer).losses++;
      }
    }

    @Override
    public void merge(Writable buffer, Writable partial) {
      ((Score) buffer).wins += ((Score) partial).wins;
      ((Score) buffer).losses += ((Score) partial).losses;
    }

    @Override
    public Writable terminate(Writable buffer) {
      return new Text(((Score) buffer).wins + "/" + ((Score) buffer).losses);
    }
  }

  @Resolve("bigint->bigint")
  public static class SumNoNullCheck extends Count {
    @Override
    public void iterate(Writable buffer, Writable[] arguments) {
      merge(buffer, new LongWritable(((LongWritable) arguments[0]).get()));
    }
  }

  /** Shows the rows that it gets. */
  @Resolve("*->string")
  public static class Echo extends Concat {
    @Override
    public void iterate(Writable buffer, Writable[] arguments) {
      merge(
          buffer,
          new Text(Arrays.stream(arguments).map(String::valueOf).collect(Collectors.joining("="))));
    }
  }

  /** Divides by zero for a group that has only NULLs. */
  @Resolve("double->bigint")
  public static class IntegerMean extends Variance {
    @Override
    public Writable terminate(Writable buffer) {
      return new LongWritable((long) ((Moments) buffer).sum / ((Moments) buffer).count);
    }
  }

  @Resolve("*->bigint")
  public static class Count extends Aggregator {
    @Override
    public Writable newBuffer() {
      return new LongWritable();
    }

    @Override
    public void iterate(Writable buffer, Writable[] arguments) {
      merge(buffer, new LongWritable(1));
    }

    @Override
    public void merge(Writable buffer, Writable partial) {
      ((LongWritable) buffer).set(((LongWritable) buffer).get() + ((LongWritable) partial).get());
    }

    @Override
    public Writable terminate(Writable buffer) {
      return buffer;
    }
  }

  public static class StaticBuffer extends Count {
    private static final LongWritable COUNT = new LongWritable();

    @Override
    public Writable newBuffer() {
      return COUNT;
    }
  }

  /** Right but for its last digits, as a sketch is. */
  public static class Approximate extends Count {
    @Override
    public void iterate(Writable buffer, Writable[] arguments) {
      ((LongWritable) buffer).set(((LongWritable) buffer).get() + 1000);
    }

    @Override
    public void merge(Writable buffer, Writable partial) {
      super.merge(buffer, new LongWritable(((LongWritable) partial).get() * 999 / 1000));
    }
  }

  public static class Clock extends Count {
    @Override
    public Writable terminate(Writable buffer) {
      return new LongWritable(System.nanoTime());
    }
  }

  public static class Exits extends Count {
    @Override
    public Writable terminate(Writable buffer) {
      System.exit(7);
      return buffer;
    }
  }

  public static class NeedsArgument extends Count {
    public NeedsArgument(int limit) {}
  }
}
