package casebook.table;

import casebook.table.UserTable.Column;
import java.util.List;

/** The type of a column. Each engine's table binder formats it in its own SQL dialect. */
public sealed interface DataType
    permits ColumnType, DataType.ArrayType, DataType.StructType, DataType.NativeType {
  /** A list of values of one type. */
  record ArrayType(DataType elementType) implements DataType {}

  /** A record with named fields. */
  record StructType(List<Column> fields) implements DataType {}

  /** A type that an engine reported, in that engine's SQL dialect. */
  record NativeType(String sql) implements DataType {
    @Override
    public String toString() {
      return sql;
    }
  }
}
