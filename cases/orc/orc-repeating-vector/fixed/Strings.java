import java.nio.charset.StandardCharsets;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;

class Strings {
  static String get(BytesColumnVector column, int row) {
    int index = column.isRepeating ? 0 : row;
    if (!column.noNulls && column.isNull[index]) {
      return null;
    }
    return new String(
        column.vector[index], column.start[index], column.length[index], StandardCharsets.UTF_8);
  }
}
