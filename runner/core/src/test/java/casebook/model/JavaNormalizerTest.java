package casebook.model;

import static casebook.model.JavaNormalizer.normalize;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JavaNormalizerTest {
  @Test
  void removesCommentsAndFormatting() {
    assertThat(normalize("/** It's \"x\". */\nint  a = -1; // it's\n\tint/* */b = a / 2;"))
        .isEqualTo("int a=-1;int b=a/2;");
  }

  @Test
  void keepsLiterals() {
    assertThat(normalize("f( \"a  // \\\" /* b */\" , '\"' , '\\'' , ' ' )"))
        .isEqualTo("f(\"a  // \\\" /* b */\",'\"','\\'',' ')");
    assertThat(normalize("s = \"\"\"\n  \" // a\n  \"\"\" ;"))
        .isEqualTo("s=\"\"\"\n  \" // a\n  \"\"\";");
  }

  @Test
  void keepsWhitespaceThatSeparatesOperators() {
    assertThat(normalize("a + ++b")).isNotEqualTo(normalize("a++ + b"));
    assertThat(normalize("a - -b")).isEqualTo("a- -b");
  }

  @Test
  void keepsUnterminatedCommentsAndLiterals() {
    assertThat(normalize("a /* b")).isEqualTo("a/*b");
    assertThat(normalize("a \"b\\")).isEqualTo("a\"b\\");
  }
}
