package casebook.worker.internal;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A case's {@code Repro} class: an optional {@code setUp}, and {@code observe}. */
final class JavaScriptClass {
  private final Object instance;
  private final List<Object> availableArguments;
  private final Method observe;

  JavaScriptClass(Class<?> type, List<Object> availableArguments) throws Throwable {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    try {
      this.instance = constructor.newInstance();
    } catch (InvocationTargetException e) {
      throw unwrap(e);
    }
    this.availableArguments = availableArguments;
    this.observe =
        findMethod(type, "observe")
            .orElseThrow(
                () -> new NoSuchMethodException(type.getName() + " has no observe method"));
    resolveArguments(
        observe,
        availableArguments); // A wrong parameter is a set-up failure, never an observation.
  }

  void setUp() throws Throwable {
    Optional<Method> setUp = findMethod(instance.getClass(), "setUp");
    if (setUp.isPresent()) {
      invoke(setUp.get());
    }
  }

  @Nullable Object observe() throws Throwable {
    return invoke(observe);
  }

  private @Nullable Object invoke(Method method) throws Throwable {
    method.setAccessible(true);
    try {
      return method.invoke(instance, resolveArguments(method, availableArguments));
    } catch (InvocationTargetException e) {
      throw unwrap(e);
    }
  }

  private static Throwable unwrap(InvocationTargetException e) {
    Throwable cause = e.getCause();
    return cause == null ? e : cause;
  }

  private static Optional<Method> findMethod(Class<?> type, String name) {
    return Stream.concat(Stream.of(type.getDeclaredMethods()), Stream.of(type.getMethods()))
        .filter(method -> method.getName().equals(name) && !method.isBridge())
        .findFirst();
  }

  private static Object[] resolveArguments(Method method, List<Object> availableArguments) {
    return Stream.of(method.getParameterTypes())
        .map(
            type ->
                availableArguments.stream()
                    .filter(type::isInstance)
                    .findFirst()
                    .orElseThrow(
                        () ->
                            new IllegalArgumentException(
                                method.getName()
                                    + " asks for a "
                                    + type.getName()
                                    + ", but this engine supplies only "
                                    + availableArguments.stream()
                                        .map(value -> value.getClass().getName())
                                        .collect(joining(", ")))))
        .toArray();
  }
}
