package casebook.worker.udaf;

import java.io.Serializable;

/** An argument of an aggregate, or its input column. An unknown name or type is empty. */
public final class Column implements Serializable {
  private static final long serialVersionUID = 1;

  public final String name;

  /** The SQL type, such as {@code bigint} or {@code decimal(10,2)}. */
  public final String type;

  public Column(String name, String type) {
    this.name = name;
    this.type = type;
  }
}
