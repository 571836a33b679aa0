import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.io.sarg.PredicateLeaf;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgument;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgumentFactory;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;

class Orders {
  /** The customer column, which is never NULL, of one customer's orders. */
  static List<Long> of(Reader reader, long customer) throws IOException {
    SearchArgument wanted =
        SearchArgumentFactory.newBuilder()
            .equals("customer", PredicateLeaf.Type.LONG, customer)
            .build();
    List<Long> found = new ArrayList<>();
    try (RecordReader rows =
        reader.rows(reader.options().searchArgument(wanted, new String[] {"customer"}))) {
      VectorizedRowBatch batch = reader.getSchema().createRowBatch();
      while (rows.nextBatch(batch)) {
        LongColumnVector column = (LongColumnVector) batch.cols[0];
        for (int row = 0; row < batch.size; row++) {
          long value = column.vector[column.isRepeating ? 0 : row];
          if (value == customer) {
            found.add(value);
          }
        }
      }
    }
    return found;
  }
}
