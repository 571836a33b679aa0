package casebook.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SecretSyntaxTest {
  private static String maskSource(String source) {
    return SecretMasker.create().maskSource(source);
  }

  @Test
  void masksPasswordsInCommandLinesAndTypedAssignments() {
    String templates =
        """
        -- Loaded with: mysql -u etl -p§ prices
        mysqldump -u etl -p'§' prices
        curl x; beeline -u jdbc:hive2://hs2.invalid -n etl -p §
        sshpass -p § ssh -p 2222 etl@h.invalid
        sqlcmd -U sa -P §
        sqlplus scott/§@orcl
        requests.get(url, auth=("etl", "§"))
        val password: String = "§"
        db_password: str = "§"
        password = r"§"
        SET spark.acme.dbpw=§;
        https://hooks.slack.com/services/§
        | user | password |\\n|---|---|\\n| etl1234 | `§` |
        """;
    assertThat(templates.lines().map(template -> template.replace("\\n", "\n")))
        .allSatisfy(
            template ->
                assertThat(maskSource(template.replace("§", "Zq7rT2mXw9Lk")))
                    .isEqualTo(template.replace("§", "*****")));
  }

  @Test
  void masksAPlainWordAssignedToPass() {
    String source = "String pass = \"word\";";
    assertThat(maskSource(source)).isEqualTo("String pass = \"*****\";");
    assertThat(SecretMasker.create().withTexts(List.of(source)).mask("rejected word"))
        .isEqualTo("rejected *****");
  }

  @Test
  void masksAUrlPasswordThatStartsLikeAPort() {
    assertThat(
            List.of(
                "jdbc:postgresql://etl.user:§@db/x",
                "https://etl:§@h.invalid/x",
                "s3a://id:§@bucket"))
        .allSatisfy(
            template ->
                assertThat(maskSource(template.replace("§", "1234/abc")))
                    .isEqualTo(template.replace("§", "*****")));
  }

  @Test
  void masksAValueThatEqualsALiteralPrefix() {
    assertThat(maskSource("ATTACH 'host=h password=bs' AS p"))
        .isEqualTo("ATTACH 'host=h password=*****' AS p");
  }

  @Test
  void leavesSimilarTextUnchanged() {
    String sources =
        """
        mysql -u etl -p prices
        mkdir -p target
        String firstPass = "partial";
        SELECT * FROM t WHERE pass = 'yes'
        hdfs://namenode:8020/user/etl@corp.invalid/x
        https://h.invalid:8443/users/etl@corp.invalid
        jdbc:hive2://hs2:10000/default;principal=hive/_HOST@CORP.INVALID
        """;
    assertThat(sources.lines())
        .allSatisfy(source -> assertThat(maskSource(source)).isEqualTo(source));
  }

  @Test
  void namesAVariableAfterTheSettingThatSuppliedItsValue() {
    SecretMasker masker = SecretMasker.ofSettings(Map.of("api_token", "Zq7rT2mXw9Lk"));
    assertThat(masker.replaceWithVariables("SELECT 'Zq7rT2mXw9Lk'").text())
        .isEqualTo("SELECT '${api_token}'");
  }

  @Test
  void leavesAListOfVariableNamesUnchanged() {
    String names = "`REPRO_URL_PASSWORD`, `REPRO_URL_PASSWORD__2`, `REPRO_FS_S3A_SECRET_KEY`";
    assertThat(SecretMasker.create().mask(names)).isEqualTo(names);
  }
}
