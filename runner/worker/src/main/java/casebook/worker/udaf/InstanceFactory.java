package casebook.worker.udaf;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/** Makes instances of a user's class. */
public final class InstanceFactory {
  private InstanceFactory() {}

  /** A new instance or, of a Scala {@code object}, the only one. */
  public static Object createInstance(Class<?> type) throws ReflectiveOperationException {
    for (Field field : type.getFields()) {
      if (field.getName().equals("MODULE$")) {
        return field.get(null);
      }
    }
    if (Modifier.isAbstract(type.getModifiers())) {
      throw new UnsupportedAggregateException("it is abstract; name a subclass");
    }
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (constructor.getParameterCount() == 0) {
        constructor.setAccessible(true);
        return constructor.newInstance();
      }
    }
    throw new UnsupportedAggregateException(
        "it has no constructor without arguments; name a subclass that passes them");
  }
}
