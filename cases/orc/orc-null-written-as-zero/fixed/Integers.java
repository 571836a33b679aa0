import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;

class Integers {
  static void set(LongColumnVector column, int row, Integer value) {
    if (value == null) {
      column.noNulls = false;
      column.isNull[row] = true;
    } else {
      column.vector[row] = value;
    }
  }
}
