import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.io.Text;

/** Hive evaluators. Each faulty one is the right one with one mistake. */
public class Evaluators {
  static class Best extends GenericUDAFEvaluator.AbstractAggregationBuffer {
    Text text;
  }

  public static class Greatest extends GenericUDAFEvaluator {
    private transient StringObjectInspector input;

    @Override
    public ObjectInspector init(Mode mode, ObjectInspector[] parameters) throws HiveException {
      super.init(mode, parameters);
      input = (StringObjectInspector) parameters[0];
      return PrimitiveObjectInspectorFactory.writableStringObjectInspector;
    }

    @Override
    public AggregationBuffer getNewAggregationBuffer() {
      return new Best();
    }

    @Override
    public void reset(AggregationBuffer buffer) {
      ((Best) buffer).text = null;
    }

    @Override
    public void iterate(AggregationBuffer buffer, Object[] row) {
      offer(buffer, row[0], true);
    }

    @Override
    public Object terminatePartial(AggregationBuffer buffer) {
      return terminate(buffer);
    }

    @Override
    public void merge(AggregationBuffer buffer, Object partial) {
      offer(buffer, partial, true);
    }

    @Override
    public Object terminate(AggregationBuffer buffer) {
      return ((Best) buffer).text;
    }

    void offer(AggregationBuffer buffer, Object value, boolean copy) {
      Best best = (Best) buffer;
      Text text = input.getPrimitiveWritableObject(value);
      if (text != null && (best.text == null || text.compareTo(best.text) > 0)) {
        best.text = copy ? new Text(text) : text;
      }
    }
  }

  public static class Configured extends Greatest {
    private transient String suffix;

    @Override
    public void configure(MapredContext context) {
      suffix = context.getJobConf().get("greatest.suffix", "");
    }

    @Override
    public Object terminate(AggregationBuffer buffer) {
      Object text = super.terminate(buffer);
      return text == null ? null : new Text(text.toString().concat(suffix));
    }
  }

  public static class KeepsRow extends Greatest {
    @Override
    public void iterate(AggregationBuffer buffer, Object[] row) {
      offer(buffer, row[0], false);
    }
  }

  public static class KeepsPartial extends Greatest {
    @Override
    public void merge(AggregationBuffer buffer, Object partial) {
      offer(buffer, partial, false);
    }
  }

  /** Creates its result object only in the modes that read rows. */
  public static class InitializesMapSideOnly extends Greatest {
    private transient Text result;

    @Override
    public ObjectInspector init(Mode mode, ObjectInspector[] parameters) throws HiveException {
      if (mode == Mode.PARTIAL1 || mode == Mode.COMPLETE) {
        result = new Text();
      }
      return super.init(mode, parameters);
    }

    @Override
    public Object terminate(AggregationBuffer buffer) {
      Text text = ((Best) buffer).text;
      if (text == null) {
        return null;
      }
      result.set(text);
      return result;
    }
  }

  public static class NoReset extends Greatest {
    @Override
    public void reset(AggregationBuffer buffer) {}
  }
}
