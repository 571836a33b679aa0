import java.io.Serializable;
import java.util.*;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.*;
import org.apache.hadoop.hive.serde2.objectinspector.*;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.*;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** Common Hive aggregates: the smallest distinct strings, up to a limit that the resolver sets. */
@SuppressWarnings("deprecation")
public class Common {
  static class Strings extends GenericUDAFEvaluator.AbstractAggregationBuffer {
    final TreeSet<String> values = new TreeSet<>();
  }

  public static class Evaluator extends GenericUDAFEvaluator {
    int limit = Integer.MAX_VALUE;
    private transient ObjectInspector input;

    public ObjectInspector init(Mode mode, ObjectInspector[] parameters) throws HiveException {
      super.init(mode, parameters);
      input = parameters[0];
      return ObjectInspectorFactory.getStandardListObjectInspector(
          PrimitiveObjectInspectorFactory.javaStringObjectInspector);
    }

    public AggregationBuffer getNewAggregationBuffer() {
      return new Strings();
    }

    public void reset(AggregationBuffer buffer) {
      ((Strings) buffer).values.clear();
    }

    public void iterate(AggregationBuffer buffer, Object[] row) {
      add(buffer, row[0], input);
    }

    public Object terminatePartial(AggregationBuffer buffer) {
      return terminate(buffer);
    }

    public void merge(AggregationBuffer buffer, Object partial) {
      ListObjectInspector list = (ListObjectInspector) input;
      for (Object element : list.getList(partial)) {
        add(buffer, element, list.getListElementObjectInspector());
      }
    }

    public Object terminate(AggregationBuffer buffer) {
      return new ArrayList<>(((Strings) buffer).values);
    }

    private void add(AggregationBuffer buffer, Object value, ObjectInspector inspector) {
      TreeSet<String> values = ((Strings) buffer).values;
      if (value != null) {
        values.add(
            PrimitiveObjectInspectorUtils.getString(value, (PrimitiveObjectInspector) inspector));
      }
      if (values.size() > limit) {
        values.pollLast();
      }
    }
  }

  public static class SerializableEvaluator extends Evaluator implements Serializable {
    SerializableEvaluator(int limit) {
      this.limit = limit;
    }
  }

  public static class FirstThree extends AbstractGenericUDAFResolver {
    public GenericUDAFEvaluator getEvaluator(TypeInfo[] types) {
      return new SerializableEvaluator(3);
    }
  }

  /** The plan stores only the class name of an evaluator that is not Serializable. */
  public static class FirstThreeLosesLimit extends AbstractGenericUDAFResolver {
    public GenericUDAFEvaluator getEvaluator(TypeInfo[] types) {
      Evaluator evaluator = new Evaluator();
      evaluator.limit = 3;
      return evaluator;
    }
  }
}
