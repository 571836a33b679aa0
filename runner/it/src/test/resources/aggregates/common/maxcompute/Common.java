import com.aliyun.odps.io.*;
import com.aliyun.odps.udf.Aggregator;
import com.aliyun.odps.udf.annotation.Resolve;
import java.io.*;
import java.util.*;

/** Common MaxCompute aggregates. Each faulty one extends a right one, and has one mistake. */
public class Common {
  /** A buffer that holds any serializable state. */
  static class Holder implements Writable {
    Object state;

    @Override
    public void write(DataOutput out) throws IOException {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (ObjectOutputStream objects = new ObjectOutputStream(bytes)) {
        objects.writeObject(state);
      }
      out.writeInt(bytes.size());
      out.write(bytes.toByteArray());
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      byte[] bytes = new byte[in.readInt()];
      in.readFully(bytes);
      try {
        state = new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
      } catch (ClassNotFoundException e) {
        throw new IOException(e);
      }
    }
  }

  /** Skips rows with a NULL argument. */
  @SuppressWarnings("unchecked")
  abstract static class Base<S> extends Aggregator {
    abstract S createState();

    abstract void add(S state, Writable[] row);

    abstract void combine(S state, S partial);

    abstract Writable getResult(S state);

    @Override
    public Writable newBuffer() {
      Holder holder = new Holder();
      holder.state = createState();
      return holder;
    }

    @Override
    public void iterate(Writable buffer, Writable[] row) {
      if (!Arrays.asList(row).contains(null)) {
        add((S) ((Holder) buffer).state, row);
      }
    }

    @Override
    public void merge(Writable buffer, Writable partial) {
      combine((S) ((Holder) buffer).state, (S) ((Holder) partial).state);
    }

    @Override
    public Writable terminate(Writable buffer) {
      return getResult((S) ((Holder) buffer).state);
    }
  }

  static long toLong(Writable cell) {
    return ((LongWritable) cell).get();
  }

  /** The state is the count, the mean and the sum of squared deviations. */
  @Resolve("bigint->double")
  public static class Variance extends Base<double[]> {
    double[] createState() {
      return new double[3];
    }

    void add(double[] state, Writable[] row) {
      double delta = toLong(row[0]) - state[1];
      state[1] += delta / ++state[0];
      state[2] += delta * (toLong(row[0]) - state[1]);
    }

    void combine(double[] state, double[] partial) {
      double count = state[0] + partial[0];
      if (partial[0] > 0) {
        double delta = partial[1] - state[1];
        state[2] += partial[2] + delta * delta * state[0] * partial[0] / count;
        state[1] = combineMeans(state, partial);
        state[0] = count;
      }
    }

    double combineMeans(double[] state, double[] partial) {
      return (state[0] * state[1] + partial[0] * partial[1]) / (state[0] + partial[0]);
    }

    Writable getResult(double[] state) {
      return state[0] < 2 ? null : new DoubleWritable(state[2] / (state[0] - 1));
    }
  }

  @Resolve("bigint->double")
  public static class VarianceUnweightedMean extends Variance {
    double combineMeans(double[] state, double[] partial) {
      return state[0] == 0 ? partial[1] : (state[1] + partial[1]) / 2;
    }
  }

  @Resolve("bigint->string")
  public static class TopFive extends Base<List<Long>> {
    List<Long> createState() {
      return new ArrayList<>();
    }

    void add(List<Long> top, Writable[] row) {
      top.add(toLong(row[0]));
      sortAndTruncate(top);
    }

    void combine(List<Long> top, List<Long> partial) {
      top.addAll(partial);
      sortAndTruncate(top);
    }

    void sortAndTruncate(List<Long> top) {
      top.sort(Comparator.reverseOrder());
      top.subList(Math.min(5, top.size()), top.size()).clear();
    }

    Writable getResult(List<Long> top) {
      return new Text(top.toString());
    }
  }

  /** Always has the right elements, but sorts them only when there are too many. */
  @Resolve("bigint->string")
  public static class TopFiveLosesSortOrder extends TopFive {
    void combine(List<Long> top, List<Long> partial) {
      top.addAll(partial);
      if (top.size() > 5) {
        sortAndTruncate(top);
      }
    }
  }

  @Resolve("double->double")
  public static class Median extends Base<List<Double>> {
    List<Double> createState() {
      return new ArrayList<>();
    }

    void add(List<Double> values, Writable[] row) {
      values.add(((DoubleWritable) row[0]).get());
    }

    void combine(List<Double> values, List<Double> partial) {
      values.addAll(partial);
    }

    Writable getResult(List<Double> values) {
      Collections.sort(values);
      int size = values.size();
      return size == 0
          ? null
          : new DoubleWritable((values.get((size - 1) / 2) + values.get(size / 2)) / 2);
    }
  }

  @Resolve("double->double")
  public static class MedianOfMedians extends Median {
    void combine(List<Double> values, List<Double> partial) {
      if (!partial.isEmpty()) {
        values.add(((DoubleWritable) getResult(partial)).get());
      }
    }
  }

  @Resolve("string->bigint")
  public static class DistinctCount extends Base<List<String>> {
    List<String> createState() {
      return new ArrayList<>();
    }

    void add(List<String> seen, Writable[] row) {
      if (!seen.contains(row[0].toString())) {
        seen.add(row[0].toString());
      }
    }

    void combine(List<String> seen, List<String> partial) {
      seen.removeAll(partial);
      seen.addAll(partial);
    }

    Writable getResult(List<String> seen) {
      return new LongWritable(seen.size());
    }
  }

  @Resolve("string->bigint")
  public static class DistinctCountKeepsDuplicates extends DistinctCount {
    void combine(List<String> seen, List<String> partial) {
      seen.addAll(partial);
    }
  }

  static class Best implements Serializable {
    String name;
    long score = Long.MIN_VALUE;
  }

  /** The first row wins a tie. */
  @Resolve("string,bigint->string")
  public static class ArgMax extends Base<Best> {
    Best createState() {
      return new Best();
    }

    void add(Best best, Writable[] row) {
      if (toLong(row[1]) > best.score) {
        best.name = row[0].toString();
        best.score = toLong(row[1]);
      }
    }

    void combine(Best best, Best partial) {
      if (partial.score > best.score) {
        best.name = partial.name;
        best.score = partial.score;
      }
    }

    Writable getResult(Best best) {
      return best.name == null ? null : new Text(best.name);
    }
  }

  @Resolve("string,bigint->string")
  public static class ArgMaxForgetsScore extends ArgMax {
    void combine(Best best, Best partial) {
      if (partial.score > best.score) {
        best.name = partial.name;
      }
    }
  }

  /** HyperLogLog with 16 registers. */
  @Resolve("string->double")
  public static class Sketch extends Base<int[]> {
    int[] createState() {
      return new int[16];
    }

    void add(int[] registers, Writable[] row) {
      int hash = row[0].toString().hashCode() * 0x9E3779B9;
      int index = hash >>> 28;
      registers[index] = Math.max(registers[index], Integer.numberOfLeadingZeros(hash << 4) + 1);
    }

    void combine(int[] registers, int[] partial) {
      Arrays.setAll(registers, index -> Math.max(registers[index], partial[index]));
    }

    Writable getResult(int[] registers) {
      return new DoubleWritable(
          0.673 * 256 / Arrays.stream(registers).mapToDouble(rank -> Math.pow(2, -rank)).sum());
    }
  }

  @Resolve("string->double")
  public static class SketchOrsRegisters extends Sketch {
    void combine(int[] registers, int[] partial) {
      Arrays.setAll(registers, index -> registers[index] | partial[index]);
    }
  }

  /** Its merge prepends the partial, which only changes an order that was never fixed. */
  @Resolve("string->string")
  public static class Concat extends Base<StringBuilder> {
    StringBuilder createState() {
      return new StringBuilder();
    }

    void add(StringBuilder text, Writable[] row) {
      text.append(text.length() == 0 ? "" : ", ").append(row[0]);
    }

    void combine(StringBuilder text, StringBuilder partial) {
      text.insert(0, text.length() > 0 && partial.length() > 0 ? ", " : "").insert(0, partial);
    }

    Writable getResult(StringBuilder text) {
      return new Text(text.toString());
    }
  }

  @Resolve("string->string")
  public static class ConcatDelimitsEmptyPartial extends Concat {
    void combine(StringBuilder text, StringBuilder partial) {
      text.append(text.length() == 0 ? "" : ", ").append(partial);
    }
  }
}
