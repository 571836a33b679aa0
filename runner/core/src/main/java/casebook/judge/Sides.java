package casebook.judge;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;

/** A value from each run of two sides. Neither list is empty. */
record Sides<T>(List<T> left, List<T> right) {
  T getFirstLeft() {
    return left.get(0);
  }

  T getFirstRight() {
    return right.get(0);
  }

  Stream<T> stream() {
    return Stream.concat(left.stream(), right.stream());
  }

  <R> Sides<R> map(Function<T, R> mapper) {
    return new Sides<>(left.stream().map(mapper).toList(), right.stream().map(mapper).toList());
  }

  /** Whether each side's reruns are {@code equivalent} to its first run. */
  boolean isStable(BiPredicate<T, T> equivalent) {
    return Stream.of(left, right)
        .allMatch(runs -> runs.stream().skip(1).allMatch(run -> equivalent.test(runs.get(0), run)));
  }

  /** Whether the value is constant on each side, and differs between the sides. */
  boolean isStablyDifferent() {
    return isStable(Object::equals) && !getFirstLeft().equals(getFirstRight());
  }
}
