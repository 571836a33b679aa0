package casebook.table;

/**
 * The first value of one kind in a column. Some engines or releases need an option to read it, or
 * misread it.
 *
 * @param location its file, and its line if known
 * @param description such as {@code an empty string}
 */
public record SpecialValue(Kind kind, String column, String location, String description) {
  /** What is special about a value. */
  public enum Kind {
    /** A NULL in a CSV column that is not numeric. */
    NON_NUMERIC_NULL,
    /** A quoted, empty CSV cell. */
    EMPTY_STRING,
    /** A CSV cell with a line break. */
    LINE_BREAK,
    /** A timestamp with a UTC offset. */
    TIMESTAMP_WITH_OFFSET,
    /** A timestamp whose fraction is not 3 digits long, or that has an offset and no {@code T}. */
    EXTENDED_TIMESTAMP,
    /** A JSON number of a DECIMAL type with more digits than a DOUBLE keeps. */
    LONG_JSON_DECIMAL,
    /** A partition value of type STRING that changes if parsed as a number, such as 01234. */
    NUMERIC_PARTITION_STRING,
    /** A partition value with a percent escape. */
    ESCAPED_PARTITION_VALUE
  }
}
