import org.apache.spark.sql.api.java.UDF0;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;

/** Numbers the rows of a partition from 1. */
public class Tickets implements UDF0<Integer> {
  private int issued;

  static UserDefinedFunction next() {
    return functions.udf(new Tickets(), DataTypes.IntegerType);
  }

  @Override
  public Integer call() {
    return ++issued;
  }
}
