package casebook.execute.container;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ContainerSecurityConfigTest {
  @Test
  void usesUidZeroOnlyWhereARootlessEngineMapsItToTheRunnersUser() {
    assertThat(ContainerSecurityConfig.of(4, true).user()).isZero();
    assertThat(ContainerSecurityConfig.of(4, false).user()).isPositive();
  }
}
