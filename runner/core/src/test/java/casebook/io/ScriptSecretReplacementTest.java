package casebook.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptSecretReplacementTest {
  @Test
  void keepsAStatementBoundaryThatAFragmentOfAnotherSecretSpans() {
    // "entedS" is a fragment of the first secret, and also spans the end of the second statement.
    assertThat(
            replaceSecrets(
                """
                SET fs.s3a.secret.key=Zq8invented/Secret+Key01;
                SET hivevar:db_pwd=Tr0ub4dor-invented;
                SELECT 1
                """))
        .isEqualTo(
            """
            SET fs.s3a.secret.key=${fs_s3a_secret_key};
            SET hivevar:db_pwd=${db_pwd};
            SELECT 1
            """);
  }

  @Test
  void replacesTheValueOfAVariableThatIsUsedAsAnEncryptionKey() {
    assertThat(
            replaceSecrets(
                "SET k=Invented16ByteKy;\nSET n=Visible16ByteTxt;\nSELECT aes_encrypt('${n}', '${k}')"))
        .doesNotContain("Invented16ByteKy")
        .contains("SET n=Visible16ByteTxt;", "aes_encrypt('${n}', '${k}')");
  }

  private static String replaceSecrets(String script) {
    return SecretMasker.create().withTexts(List.of(script)).replaceWithVariables(script).text();
  }
}
