package casebook.worker.udaf;

import static java.util.Objects.requireNonNull;

import casebook.worker.Cells;
import casebook.worker.udaf.Value.Kind;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads an object as a {@link Value}. A user's class is read by its fields, since few buffers have
 * a {@code toString}, and one that does may omit the faulty field.
 */
public final class ValueReader {
  public static final int MAX_DEPTH = 64;
  private static final Pattern PLATFORM = Pattern.compile("(java|javax|jdk|sun|com\\.sun)\\.");

  private final Unwrapper unwrapper;
  private final Set<Object> ancestors = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Unwraps an engine's container types. */
  public interface Unwrapper {
    /** Returns the unwrapped object, which may be a {@link Value}, or else {@code object}. */
    @Nullable Object unwrap(Object object, ValueReader reader) throws Exception;
  }

  public ValueReader(Unwrapper unwrapper) {
    this.unwrapper = unwrapper;
  }

  public Value read(@Nullable Object object) throws Exception {
    if (object == null) {
      return Value.NULL;
    }
    if (object instanceof Value) {
      return (Value) object;
    }
    if (ancestors.size() == MAX_DEPTH || !ancestors.add(object)) {
      return Value.ofLeaf(Kind.OTHER, "...");
    }
    try {
      Object unwrapped = unwrapper.unwrap(object, this);
      return unwrapped == object ? readUnwrapped(object) : read(unwrapped);
    } finally {
      ancestors.remove(object);
    }
  }

  /** Reads {@code values} as a struct. {@code names} may be empty. */
  public Value readStruct(List<String> names, Iterable<?> values) throws Exception {
    List<Value> fields = new ArrayList<>();
    for (Object value : values) {
      fields.add(Value.ofField(names.isEmpty() ? "" : names.get(fields.size()), read(value)));
    }
    return Value.of(Kind.STRUCT, fields);
  }

  /** Returns the value of a {@code Writable} such as {@code LongWritable}, or else its text. */
  public static @Nullable Object readWritable(Object writable) throws ReflectiveOperationException {
    for (Method method : writable.getClass().getMethods()) {
      if (method.getName().equals("get") && method.getParameterCount() == 0) {
        return method.invoke(writable);
      }
    }
    return writable.toString();
  }

  /** The fields that hold a class's state, with those that it inherits. */
  public static List<Field> listFields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> next = type; next != null && !isPlatform(next); next = next.getSuperclass()) {
      for (Field field : next.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())
            && !field.isSynthetic()
            && !field.getName().equals("$outer")) {
          field.setAccessible(true);
          fields.add(field);
        }
      }
    }
    return fields;
  }

  private Value readUnwrapped(Object object) throws Exception {
    List<Value> parts = new ArrayList<>();
    if (object instanceof Map) {
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) object).entrySet()) {
        parts.add(Value.ofEntry(read(entry.getKey()), read(entry.getValue())));
      }
      return Value.ofCollection(
          Kind.MAP, parts, object instanceof SortedMap || object instanceof LinkedHashMap);
    }
    Iterable<?> elements = Cells.elements(object);
    if (elements != null) {
      for (Object element : elements) {
        parts.add(read(element));
      }
      return Value.ofCollection(Kind.LIST, parts, hasSpecifiedOrder(object));
    }
    if (object instanceof Enum || object instanceof byte[] || isPlatform(object.getClass())) {
      return readLeaf(object);
    }
    for (Field field : listFields(object.getClass())) {
      parts.add(Value.ofField(field.getName(), read(field.get(object))));
    }
    return Value.of(Kind.STRUCT, parts);
  }

  private static boolean hasSpecifiedOrder(Object collection) {
    if (collection instanceof Set) {
      return collection instanceof SortedSet || collection instanceof LinkedHashSet;
    }
    return !(collection instanceof PriorityQueue);
  }

  private static Value readLeaf(Object object) {
    if (object instanceof CharSequence) {
      return Value.ofLeaf(Kind.STRING, object.toString());
    }
    if (object instanceof Double || object instanceof Float) {
      return Value.ofLeaf(object instanceof Double ? Kind.DOUBLE : Kind.FLOAT, object.toString());
    }
    String text = requireNonNull(Cells.text(object));
    String identity = "@" + Integer.toHexString(System.identityHashCode(object));
    return Value.ofLeaf(
        object instanceof Number && text.matches("-?\\d+(\\.\\d+)?") ? Kind.NUMBER : Kind.OTHER,
        text.replace(identity, ""));
  }

  private static boolean isPlatform(Class<?> type) {
    return PLATFORM.matcher(type.getName()).lookingAt();
  }
}
