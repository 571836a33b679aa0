package casebook.worker.udaf;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A result or a buffer's state as a tree, so that the runner needs none of its classes. */
public final class Value implements Serializable {
  public static final Value NULL = ofLeaf(Kind.NULL, "");
  private static final long serialVersionUID = 1;

  /** What the text and the parts of a value mean. */
  public enum Kind {
    NULL,
    STRING,
    /** An integer or a decimal. */
    NUMBER,
    DOUBLE,
    FLOAT,
    /** Anything else that has no parts, such as a date. */
    OTHER,
    LIST,
    /** Its parts are entries. */
    MAP,
    /** Its parts are a key and a value. */
    ENTRY,
    /** Its parts are fields. */
    STRUCT,
    /** Its text is a name, which may be empty, and its one part a value. */
    FIELD
  }

  public final Kind kind;
  public final String text;
  public final List<Value> parts;

  /** False for a collection whose iteration order is unspecified, such as a hash set. */
  public final boolean ordered;

  private Value(Kind kind, String text, List<Value> parts, boolean ordered) {
    this.ordered = ordered;
    this.kind = kind;
    this.text = text;
    this.parts = parts.isEmpty() ? Collections.emptyList() : new ArrayList<>(parts);
  }

  public static Value ofLeaf(Kind kind, String text) {
    return new Value(kind, text, Collections.emptyList(), true);
  }

  public static Value of(Kind kind, List<Value> parts) {
    return ofCollection(kind, parts, kind != Kind.MAP);
  }

  public static Value ofCollection(Kind kind, List<Value> parts, boolean ordered) {
    return new Value(kind, "", parts, ordered);
  }

  public static Value ofEntry(Value key, Value value) {
    return of(Kind.ENTRY, Arrays.asList(key, value));
  }

  public static Value ofField(String name, Value value) {
    return new Value(Kind.FIELD, name, Collections.singletonList(value), true);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Value)) {
      return false;
    }
    Value value = (Value) other;
    return kind == value.kind && text.equals(value.text) && parts.equals(value.parts);
  }

  @Override
  public int hashCode() {
    return Objects.hash(text, parts);
  }
}
