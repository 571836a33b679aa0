package casebook.commands.udaf;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.commands.udaf.ValueComparator.Variant;
import casebook.worker.udaf.Perturbation.Target;
import casebook.worker.udaf.Value;
import casebook.worker.udaf.Value.Kind;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueComparatorTest {
  private static final ValueComparator COMPARATOR = createComparator(0.1, 0.2);

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          DOUBLE ! 0.30000000000000004      ! 0.3              !              ! true
          DOUBLE ! 0.3000001                ! 0.3              !              ! false
          DOUBLE ! 0.3000001                ! 0.3              ! 0.29999998   ! true
          DOUBLE ! 0.31                     ! 0.3              ! 0.4          ! false
          DOUBLE ! 2.0E-14                  ! 1.1E-13          !              ! false
          DOUBLE ! NaN                      ! 0.0              !              ! false
          DOUBLE ! -0.0                     ! 0.0              !              ! true
          FLOAT  ! 0.3000001                ! 0.3              !              ! true
          NUMBER ! 1.50                     ! 1.5              !              ! true
          NUMBER ! 9007199254740993         ! 9007199254740992 !              ! false
          NUMBER ! 1000001                  ! 1000000          ! 999999       ! false
          STRING ! mean=0.30000000000000004 ! mean=0.3         !              ! true
          STRING ! 1000000000.01            ! 1000000000.02    !              ! false
          STRING ! 2/5                      ! 5/2              ! 5/2          ! false
          STRING ! b,a,c                    ! a,b,c            !              ! false
          STRING ! b,a,c                    ! a,b,c            ! c,b,a        ! true
          STRING ! b,a,c                    ! a,b,c            ! a,c,b        ! false
          STRING ! b,a,c                    ! a,b,c            ! c,b,x        ! false
          STRING ! [c, a b, d]              ! [a b, c, d]      ! [d, c, a b]  ! true
          STRING ! ab,                      ! a,b              ! b,a          ! false
          STRING ! a,b,b                    ! a,a,b            ! b,a,a        ! false
          STRING ! bac                      ! abc              ! cba          ! true
          """)
  void acceptsOnlyDifferencesObservedInVariants(
      Kind kind, String actual, String expected, String variant, boolean matches) {
    List<Variant> variants =
        Stream.ofNullable(variant)
            .map(text -> new Variant(Value.ofLeaf(kind, text), Target.NONE))
            .toList();

    assertThat(
            COMPARATOR.matches(Value.ofLeaf(kind, actual), Value.ofLeaf(kind, expected), variants))
        .isEqualTo(matches);
  }

  @Test
  void permutesTheTiesOfASortedListAndNothingElse() {
    Value expected = createList("1.1", "1.2", "1.3", "2.0");
    List<Variant> variants =
        List.of(new Variant(createList("1.3", "1.2", "1.1", "2.0"), Target.NONE));

    assertThat(
            COMPARATOR.matches(
                createList("1.2", "1.1000000000000003", "1.3", "2.0"), expected, variants))
        .isTrue();
    assertThat(COMPARATOR.matches(createList("1.1", "1.2", "2.0", "1.3"), expected, variants))
        .isFalse();
  }

  @Test
  void ignoresTheIterationOrderOfAHashSetOnly() {
    Value actual = createList("1.0", "2.0");
    List<Value> swapped = createList("2.0", "1.0").parts;

    assertThat(COMPARATOR.matches(actual, Value.ofCollection(Kind.LIST, swapped, false))).isTrue();
    assertThat(COMPARATOR.matches(actual, Value.ofCollection(Kind.LIST, swapped, true))).isFalse();
  }

  @Test
  void distinguishesCloseInputsFromARoundingError() {
    Value first = Value.ofLeaf(Kind.DOUBLE, "1000000.1");
    Value second = Value.ofLeaf(Kind.DOUBLE, "1000000.2");

    assertThat(
            createComparator(1000000.1, 1000000.2)
                .matches(second, first, List.of(new Variant(second, Target.NONE))))
        .isFalse();
  }

  private static ValueComparator createComparator(Double... inputs) {
    return new ValueComparator(
        0, RoundingTolerance.of(inputs.length, Set.of(inputs), RoundingTolerance.DOUBLE_EPSILON));
  }

  private static Value createList(String... numbers) {
    return Value.of(
        Kind.LIST, Stream.of(numbers).map(number -> Value.ofLeaf(Kind.DOUBLE, number)).toList());
  }
}
