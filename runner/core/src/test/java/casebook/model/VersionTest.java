package casebook.model;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionTest {
  @Property(seed = "4", tries = 300)
  void ordersByNumberNotByText(
      @ForAll @Size(3) List<@IntRange(max = 12) Integer> left,
      @ForAll @Size(3) List<@IntRange(max = 12) Integer> right) {
    assertThat(Integer.signum(createVersion(left).compareTo(createVersion(right))))
        .isEqualTo(
            Integer.signum(
                Arrays.compare(left.toArray(Integer[]::new), right.toArray(Integer[]::new))));
  }

  @ParameterizedTest
  @CsvSource({"3.5.10,3.5", "1.5.6.0,1.5", "0.233,0"})
  void computesTheReleaseLine(String version, String line) {
    assertThat(new Version(version).getReleaseLine()).isEqualTo(line);
  }

  private static Version createVersion(List<Integer> parts) {
    return new Version(parts.stream().map(String::valueOf).collect(joining(".")));
  }
}
