package casebook.worker;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A result as text. Each cell is converted when its row is added, so an engine may reuse its
 * objects.
 */
public final class Table implements Serializable {
  public static final int MAX_ROWS = 1_000_000;

  /** The type of the last column of a table that holds checksums in place of its rows. */
  public static final String CHECKSUM_TYPE = "checksum";

  private static final int MAX_CHARACTERS = 100_000_000;
  private static final Timestamp FIRST_GREGORIAN_YEAR = Timestamp.valueOf("1583-01-01 00:00:00");
  private static final long serialVersionUID = 1;

  private final List<String> columns;
  private final List<String> types;
  private final List<List<@Nullable String>> rows = new ArrayList<>();
  private transient long characters;
  private transient boolean checksumFallback;
  private transient @Nullable Checksums checksums;

  /** Starts an empty table with no column types. {@code columns} may be empty too. */
  public Table(List<String> columns) {
    this(columns, Collections.emptyList());
  }

  /**
   * Starts an empty table. Either list may be empty if the engine does not report it.
   *
   * @param types each column's SQL type in the engine's own syntax, such as {@code array<double>}
   */
  public Table(List<String> columns, List<String> types) {
    this.columns = new ArrayList<>(columns);
    this.types = new ArrayList<>(types);
  }

  /**
   * Starts an empty table for {@link Session#collectWrittenTables}. Past the size limit it does not
   * throw, but becomes one row of checksums that do not depend on the order of the rows.
   */
  public static Table withChecksumFallback(List<String> columns, List<String> types) {
    Table table = new Table(columns, types);
    table.checksumFallback = true;
    return table;
  }

  /** Reads {@code results} into a table {@link #withChecksumFallback(List, List)}. */
  public static Table withChecksumFallback(ResultSet results) throws SQLException {
    return read(results, true);
  }

  /**
   * Reads a {@code ResultSet}; an {@code Iterable} or array of rows, each a list, an array or one
   * value; a map, as a row for each entry; or one value.
   */
  public static Table of(@Nullable Object result) throws SQLException {
    if (result instanceof Table) {
      return (Table) result;
    }
    if (result instanceof ResultSet) {
      return read((ResultSet) result, false);
    }
    Table table = new Table(Collections.emptyList());
    if (result instanceof Map) {
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) result).entrySet()) {
        table.add(Arrays.<@Nullable Object>asList(entry.getKey(), entry.getValue()));
      }
    } else {
      for (Object row : elementsOrSelf(result)) {
        table.add(elementsOrSelf(row));
      }
    }
    return table;
  }

  public void add(Iterable<?> values) {
    List<@Nullable String> row = new ArrayList<>();
    for (Object value : values) {
      String cell = Cells.text(value);
      characters += cell == null ? 1 : cell.length() + 1;
      row.add(cell);
    }
    if (checksums == null && (rows.size() == MAX_ROWS || characters > MAX_CHARACTERS)) {
      if (!checksumFallback) {
        throw new TooLargeException(
            rows.size() == MAX_ROWS ? MAX_ROWS + " rows" : MAX_CHARACTERS + " characters");
      }
      checksums = new Checksums(row.size());
      rows.forEach(checksums::add);
      rows.clear();
      columns.add("(whole rows)");
      types.add(CHECKSUM_TYPE);
    }
    if (checksums == null) {
      rows.add(row);
    } else {
      checksums.add(row);
    }
  }

  public List<String> columns() {
    return columns;
  }

  public List<String> types() {
    return types;
  }

  public List<List<@Nullable String>> rows() {
    if (checksums != null) {
      rows.clear();
      rows.add(checksums.toRow());
    }
    return rows;
  }

  private void writeObject(ObjectOutputStream output) throws IOException {
    List<List<@Nullable String>> unused = rows(); // Stores the checksum row.
    output.defaultWriteObject();
  }

  private static Iterable<?> elementsOrSelf(@Nullable Object value) {
    Iterable<?> elements = Cells.elements(value);
    return elements != null ? elements : Collections.singletonList(value);
  }

  private static Table read(ResultSet results, boolean checksumFallback) throws SQLException {
    ResultSetMetaData metadata = results.getMetaData();
    List<String> columns = new ArrayList<>();
    List<String> types = new ArrayList<>();
    for (int column = 1; column <= metadata.getColumnCount(); column++) {
      columns.add(metadata.getColumnLabel(column));
      types.add(String.valueOf(metadata.getColumnTypeName(column)));
    }
    Table table = new Table(columns, types);
    table.checksumFallback = checksumFallback;
    while (results.next()) {
      List<@Nullable Object> row = new ArrayList<>();
      for (int column = 1; column <= columns.size(); column++) {
        row.add(readValue(results, column));
      }
      table.add(row);
    }
    return table;
  }

  private static @Nullable Object readValue(ResultSet results, int column) throws SQLException {
    Object value = results.getObject(column);
    if (value instanceof Timestamp && ((Timestamp) value).before(FIRST_GREGORIAN_YEAR)) {
      // Timestamp's hybrid calendar lacks ten days of October 1582.
      try {
        return results.getObject(column, LocalDateTime.class);
      } catch (SQLException unsupportedConversion) {
        return value;
      }
    }
    return value;
  }

  /** The sum of the cells' hashes for each column, and then that of the rows' hashes. */
  private static final class Checksums {
    private final long[] sums;
    private long rowCount;

    Checksums(int columnCount) {
      sums = new long[columnCount + 1];
    }

    void add(List<@Nullable String> row) {
      long rowHash = 1;
      for (int index = 0; index < row.size(); index++) {
        String cell = row.get(index);
        long hash = cell == null ? 0 : cell.chars().asLongStream().reduce(1, Checksums::mix);
        sums[index] += hash;
        rowHash = mix(rowHash, hash);
      }
      sums[row.size()] += rowHash;
      rowCount++;
    }

    List<@Nullable String> toRow() {
      List<@Nullable String> row = new ArrayList<>();
      for (long sum : sums) {
        row.add("checksum " + Long.toHexString(sum) + " of " + rowCount + " rows");
      }
      return row;
    }

    private static long mix(long hash, long value) {
      long product = (hash * 0xD6E8FEB86659FD93L + value) * 0x9E3779B97F4A7C15L;
      return product ^ (product >>> 29);
    }
  }

  /**
   * The result exceeds Casebook's size limit. The runner distinguishes this from an engine error.
   */
  public static final class TooLargeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private TooLargeException(String limit) {
      super("the result has more than " + limit + ", which is the limit");
    }
  }
}
