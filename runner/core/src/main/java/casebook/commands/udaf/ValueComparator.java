package casebook.commands.udaf;

import casebook.worker.udaf.Perturbation.Target;
import casebook.worker.udaf.Value;
import casebook.worker.udaf.Value.Kind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Compares a value with the result of a single pass. A number or an element order may differ only
 * as far as it does in the variants: the results of other single passes over the same rows.
 *
 * @param relativeTolerance the value of {@code --tolerance}
 */
record ValueComparator(double relativeTolerance, RoundingTolerance rounding) {
  /**
   * The result of another single pass, or the corresponding part of it.
   *
   * @param perturbed the inputs that were changed for that pass; none if only the row order was
   */
  record Variant(Value value, Target perturbed) {
    boolean isReordered() {
      return perturbed == Target.NONE;
    }
  }

  boolean matches(Value actual, Value expected) {
    return matches(actual, expected, List.of());
  }

  boolean matches(Value actual, Value expected, List<Variant> variants) {
    if (actual.equals(expected)) {
      return true;
    }
    if (!haveSameShape(actual, expected)) {
      return false;
    }
    List<Variant> comparable =
        variants.stream().filter(variant -> haveSameShape(variant.value, expected)).toList();
    return switch (expected.kind) {
      case NULL, OTHER -> false;
      case NUMBER, DOUBLE, FLOAT -> matchesNumber(actual, expected, comparable);
      case STRING -> matchesText(actual, expected, comparable);
      case ENTRY, STRUCT, FIELD -> matchesByIndex(actual, expected, comparable);
      case LIST, MAP ->
          matchesByIndex(actual, expected, comparable)
              || matchesPermutation(actual, expected, comparable);
    };
  }

  private boolean matchesByIndex(Value actual, Value expected, List<Variant> variants) {
    return IntStream.range(0, expected.parts.size())
        .filter(index -> !actual.parts.get(index).equals(expected.parts.get(index)))
        .allMatch(
            index ->
                matches(
                    actual.parts.get(index),
                    expected.parts.get(index),
                    mapVariants(variants, value -> value.parts.get(index))));
  }

  /**
   * An element may move only across the boundaries that elements cross in some variant. So a sorted
   * list must stay sorted, and only its ties may be permuted.
   */
  private boolean matchesPermutation(Value actual, Value expected, List<Variant> variants) {
    if (expected.ordered && variants.isEmpty()) {
      return false;
    }
    ElementOrder expectedOrder = new ElementOrder(expected.parts);
    ElementOrder actualOrder = new ElementOrder(actual.parts);
    BitSet unexplained =
        expected.ordered ? expectedOrder.findCrossedBoundaries(actualOrder) : new BitSet();
    List<Variant> sortedVariants = new ArrayList<>();
    for (Variant variant : variants) {
      ElementOrder order = new ElementOrder(variant.value.parts);
      sortedVariants.add(
          new Variant(Value.of(Kind.LIST, order.getSortedElements()), variant.perturbed));
      if (variant.isReordered() && order.isPermutationOf(expectedOrder)) {
        unexplained.andNot(expectedOrder.findCrossedBoundaries(order));
      }
    }
    return unexplained.isEmpty()
        && matchesByIndex(
            Value.of(Kind.LIST, actualOrder.getSortedElements()),
            Value.of(Kind.LIST, expectedOrder.getSortedElements()),
            sortedVariants);
  }

  private boolean matchesText(Value actual, Value expected, List<Variant> variants) {
    if (matchesParsed(
        actual, expected, variants, value -> TextStructure.splitNumbers(value.text))) {
      return true;
    }
    List<Variant> reordered =
        variants.stream()
            .filter(variant -> variant.isReordered() && !variant.value.equals(expected))
            .toList();
    // A single character cannot be split further.
    if (reordered.isEmpty() || expected.text.codePointCount(0, expected.text.length()) < 2) {
      return false;
    }
    List<String> delimiters =
        TextStructure.DELIMITERS.stream()
            .filter(delimiter -> separatesPermutedElements(delimiter, expected, reordered))
            .toList();
    return (delimiters.isEmpty() ? List.of(TextStructure.NO_DELIMITER) : delimiters)
        .stream()
            .anyMatch(
                delimiter ->
                    matchesParsed(
                        actual,
                        expected,
                        variants,
                        value -> TextStructure.splitElements(value.text, delimiter)));
  }

  private static boolean separatesPermutedElements(
      String delimiter, Value expected, List<Variant> variants) {
    if (!expected.text.contains(delimiter)) {
      return false;
    }
    ElementOrder expectedOrder =
        new ElementOrder(TextStructure.splitElements(expected.text, delimiter).parts);
    return variants.stream()
        .anyMatch(
            variant ->
                new ElementOrder(TextStructure.splitElements(variant.value.text, delimiter).parts)
                    .isPermutationOf(expectedOrder));
  }

  private boolean matchesParsed(
      Value actual, Value expected, List<Variant> variants, UnaryOperator<Value> parser) {
    return matches(parser.apply(actual), parser.apply(expected), mapVariants(variants, parser));
  }

  private boolean matchesNumber(Value actual, Value expected, List<Variant> variants) {
    double actualNumber = Double.parseDouble(actual.text);
    double expectedNumber = Double.parseDouble(expected.text);
    double deviation = getDeviation(actual, expected);
    if (!Double.isFinite(deviation)) {
      return false;
    }
    double allowed = relativeTolerance * Math.max(Math.abs(actualNumber), Math.abs(expectedNumber));
    if (expected.kind != Kind.NUMBER) {
      double epsilon =
          expected.kind == Kind.FLOAT
              ? RoundingTolerance.FLOAT_EPSILON
              : RoundingTolerance.DOUBLE_EPSILON;
      allowed = Math.max(allowed, rounding.getMinimum(actualNumber, expectedNumber, epsilon));
    } else if (!actual.text.contains(".") && !expected.text.contains(".")) {
      return deviation <= allowed; // Integers have no rounding error.
    }
    // Decimal arithmetic does not convert integers to double.
    List<RoundingTolerance.Sample> samples =
        variants.stream()
            .filter(variant -> expected.kind != Kind.NUMBER || variant.perturbed != Target.INTEGER)
            .map(
                variant ->
                    new RoundingTolerance.Sample(
                        Double.parseDouble(variant.value.text),
                        getDeviation(variant.value, expected),
                        variant.perturbed))
            .toList();
    return deviation <= Math.max(allowed, rounding.getMeasured(expectedNumber, samples));
  }

  private static double getDeviation(Value left, Value right) {
    return left.kind == Kind.NUMBER
        ? new BigDecimal(left.text).subtract(new BigDecimal(right.text)).abs().doubleValue()
        : Math.abs(Double.parseDouble(left.text) - Double.parseDouble(right.text));
  }

  private static boolean haveSameShape(Value left, Value right) {
    return left.kind == right.kind && left.parts.size() == right.parts.size();
  }

  private static List<Variant> mapVariants(List<Variant> variants, UnaryOperator<Value> mapper) {
    return variants.stream()
        .map(variant -> new Variant(mapper.apply(variant.value), variant.perturbed))
        .toList();
  }
}
