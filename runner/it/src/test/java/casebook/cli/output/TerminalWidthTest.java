package casebook.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TerminalWidthTest {
  @Test
  void padsToTheDisplayWidth() {
    assertThat(Terminal.pad("ab", 5)).isEqualTo("ab   ");
    assertThat(Terminal.pad("案件", 5)).isEqualTo("案件 ");
    assertThat(Terminal.pad("e\u0301", 3)).isEqualTo("e\u0301  ");
  }
}
