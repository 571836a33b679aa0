package casebook.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.Test;

class SecretMaskerTest {
  private static final String SECRET = "Zq7rT2mXw9Lk";

  /** Masks a script as a command does: with a masker that has read it. */
  private static String maskSource(String source) {
    return SecretMasker.create().withTexts(List.of(source)).mask(source);
  }

  @Test
  void masksEveryKeyThatHadoopOrSparkRedacts() {
    String keys =
        """
        a.secret a.password ssl.keystore.pass fs.s3a.server-side-encryption.key
        fs.s3a.bucket.b.server-side-encryption.key fs.s3a.encryption.algorithm fs.s3a.encryption.key
        fs.s3a.encryption.context fs.s3a.secret.key fs.s3a.bucket.b.secret.key fs.s3a.session.key
        fs.s3a.bucket.b.session.key fs.s3a.session.token fs.azure.account.key.a.dfs.core.windows.net
        fs.azure.oauth2.client.id fs.adl.oauth2.refresh.url fs.gs.encryption.key.hash
        fs.gs.proxy.username fs.gs.auth.service.account.email a.credential my.oauth.x.token
        hadoop.security.sensitive-config-keys a.SECRET.b a.token.b fs.s3a.access.key a.accesskey
        a.credentials.b a.passphrase executorEnv.DB_PASS header.Authorization fs.azure.sas.box.a
        parquet.encryption.key.list a.apiKey
        """;
    assertThat(keys.strip().split("\\s+"))
        .allSatisfy(
            key -> {
              String name = "spark.hadoop." + key;
              assertThat(SecretMasker.ofSettings(Map.of(name, SECRET)).mask("got " + SECRET))
                  .as(key)
                  .isEqualTo("got *****");
              assertThat(maskSource("SET " + name + "=" + SECRET + ";"))
                  .isEqualTo("SET " + name + "=*****;");
              assertThat(SecretMasker.create().mask(Map.of(name, "abc")))
                  .containsEntry(name, "*****");
            });
  }

  @Test
  void masksExactlyTheSecretInSourceText() {
    String templates =
        """
        SET s3_secret_access_key = '§';
        SET token = §;
        SET VARIABLE s3_secret = $$§$$;
        -- password for etl_user: §
        -- old creds: etl_user / §
        SET hivevar:db_password=§;
        SET VARIABLE api_key TO '§';
        SET `fs.s3a.secret.key`=§;
        CREATE TABLE t USING jdbc OPTIONS (user 'u', password '§', dbtable 't');
        CREATE TABLE t USING x OPTIONS ('token' = "§") AS SELECT 1;
        ALTER TABLE t SET TBLPROPERTIES ('fs.s3a.secret.key'='§');
        CREATE SECRET s (TYPE s3, KEY_ID '§', SECRET '§', REGION 'us-east-1');
        ATTACH 'host=h user=u password=§' AS p (TYPE postgres);
        ATTACH 'a.db' (ENCRYPTION_KEY '§');
        CREATE USER u IDENTIFIED BY '§';
        SELECT 'jdbc:mysql://h/x?user=u&password=§&ssl=true' AS url
        SELECT 1 -- token: §
        /* the password is § */
        conf.set("fs.s3a.secret.key", "§");
        conf.set(Constants.SECRET_KEY, "§");
        reader.option("token", "§").load();
        Map.of("user", "etl", "password", "§");
        static final String TOKEN = "§";
        static final String K = "§"; void f() { conf.set("db.password", K); }
        String password = "§" + "§";
        source.setPassword("§");
        new BasicAWSCredentials("§", "§");
        DriverManager.getConnection(url, "etl", "§");
        spark.sql("SET fs.s3a.secret.key=§");
        String jaas = "PlainLoginModule required username=\\"u\\" password=\\"§\\";";
        conf.set("fs.s3a.bucket." + bucket + ".secret.key", "§");
        conf.set("fs.azure.account.key." + account + ".blob.core.windows.net", "§");
        builder.token("§");
        DECLARE VARIABLE password STRING DEFAULT '§';
        SELECT aes_decrypt(unbase64(x), '§§')
        SELECT '§' AS password
        SELECT * FROM postgres_scan('dbname=a password=§', 'public', 't')
        -- the password for etl is §
        // API key: §
        **Password:** §
        spark.hadoop.fs.s3a.secret.key §
        (spark.hadoop.fs.s3a.secret.key,§)
        Map(password -> §, user -> etl)
        Log in with password `§`.
        export AWS_SECRET_ACCESS_KEY=§
        tool --password § --verbose
        curl -u etl:§ https://h.invalid
        -Djavax.net.ssl.keyStorePassword=§
        db.password: §
        {"client_secret": "§", "id": 1}
        <property><name>fs.s3a.secret.key</name><value>§</value></property>
        <password>§</password>
        Authorization: Basic §
        curl -H "Authorization: Bearer §"
        https://a.blob.core.windows.net/c?sv=2022-11-02&sig=§&sp=rl
        https://b.s3.amazonaws.com/k?X-Amz-Signature=§
        https://§@github.com/a/b
        jdbc:sqlserver://h:1433;user=u;password=§;encrypt=true
        jdbc:postgresql://etl:§@db.invalid/x
        jdbc:oracle:thin:scott/§@db.invalid:1521/x
        redis://:§@db.invalid
        AccountName=a;AccountKey=§;EndpointSuffix=x
        url=jdbc%3Amysql%3A%2F%2Fetl%3A§%40db.invalid
        -----BEGIN RSA PRIVATE KEY-----\\n§\\n-----END RSA PRIVATE KEY-----
        """;
    assertThat(templates.lines())
        .allSatisfy(
            template ->
                assertThat(maskSource(template.replace("§", SECRET)))
                    .isEqualTo(template.replaceAll("§+", "*****")));
  }

  @Test
  void masksValuesWithSpacesQuotesAndDelimiters() {
    assertThat(maskSource("SET db.password = two words;")).isEqualTo("SET db.password = *****;");
    assertThat(maskSource("OPTIONS (password 'it''s; ok')"))
        .isEqualTo("OPTIONS (password '*****')");
    assertThat(maskSource("x://etl:a/b+c@d@h/p")).isEqualTo("x://etl:*****@h/p");
    assertThat(maskSource("h;PWD={a;b c};x=1")).isEqualTo("h;PWD=*****;x=1");
    assertThat(maskSource("password: |\n  one\n  two\nb: 1"))
        .isEqualTo("password: |\n  *****\nb: 1");
    assertThat(maskSource("OPTIONS (url 'jdbc:x://h/db?k=v')")).isEqualTo("OPTIONS (url '*****')");
  }

  @Test
  void leavesOrdinarySourceTextUnchanged() {
    String sources =
        """
        SELECT key, token FROM t WHERE token = 'abc12345' AND key = 'k1' AND t.a.token = 'word'
        SELECT * FROM a JOIN b ON a.password = b.password AND a.secret=b.secret
        SELECT * FROM VALUES ('token', 'hello'), ('secret', 'public') AS t(key, token)
        SELECT map('token', 'abcd'), concat(password, 'suffix'), url FROM t WHERE url = 'http://h/a'
        CREATE TABLE t (token STRING, password VARCHAR(20), secret int64, key INT)
        INSERT INTO t PARTITION (token = 'word') VALUES (1, 'token', 'abc12345'), (2, 'secret', 'value123')
        SELECT * FROM parquet.`t/token=abc/part-0.parquet`
        UPDATE t SET token = 'word', pass = 1000
        SET spark.sql.mapKeyDedupPolicy=LAST_WIN;
        SET spark.security.credentials.hive.enabled=false;
        SET fs.s3a.secret.key=${secret_key};
        CREATE TABLE t USING jdbc OPTIONS (url 'jdbc:derby:memory:db', path '/a/b')
        String password = readPassword(); this.secret = secret; int tokenCount = 1000;
        String url = "jdbc:x?password=" + password + "&ssl=true";
        String SECRET_KEY = "fs.s3a.secret.key"; conf.getPassword("alias");
        String token = "word"; Arrays.asList("secret", "public");
        The password is wrong, and the token is missing.
        abfss://container@account.dfs.core.windows.net/a http://h:8080/a@b
        """;
    assertThat(sources.lines())
        .allSatisfy(source -> assertThat(maskSource(source)).isEqualTo(source));
  }

  @Test
  void leavesOrdinaryOutputUnchanged() {
    String outputs =
        """
        {"token":"abc12345","key":"k1"}
        token=abcd
        struct<password:string,token:string,key:int>
        [password: string, secret: bigint]
        Filter (password#12 = secret#13)
        Unexpected token: SELECT
        Invalid password: too short
        secret-flag: confirmed
        secrets.sql:12: unterminated string
        at org.apache.hadoop.security.token.SecretManager.getPassword(SecretManager.java:120)
        SecurityManager: authentication disabled; ui acls disabled
        """;
    assertThat(outputs.lines())
        .allSatisfy(output -> assertThat(SecretMasker.create().mask(output)).isEqualTo(output));
  }

  @Test
  void masksEscapedWrappedAndTruncatedValues() {
    String value = "wJa1r/XUt\"nF<EM&I+K7 MDé\\ENG9bPxRf";
    SecretMasker masker = SecretMasker.ofSettings(Map.of("db.password", value));
    assertThat(
            List.of(
                StringEscapeUtils.escapeJson(value),
                StringEscapeUtils.escapeXml10(value),
                URLEncoder.encode(value, UTF_8).replace("+", "%20"),
                value.substring(0, 3) + "\n    " + value.substring(3),
                value.substring(0, 15),
                value.substring(value.length() - 9)))
        .allSatisfy(form -> assertThat(masker.mask("[" + form + "]")).isEqualTo("[*****]"));
    assertThat(masker.mask("|wJa1r/X...|")).isEqualTo("|*****...|");
  }

  @Test
  void masksCommonWordOnlyAsWholeToken() {
    SecretMasker masker =
        SecretMasker.ofSettings(Map.of("db.password", "spark", "max.tokens", "1000"));
    assertThat(masker.mask("org.apache.spark.SparkException: 1000 logins with 'spark'"))
        .isEqualTo("org.apache.spark.SparkException: 1000 logins with '*****'");
  }

  @Test
  void readsArgumentsAndTheEnvironment() {
    SecretMasker masker =
        SecretMasker.create()
            .withArguments(List.of("--var", "db_pass=one two", "--conf=a.token=x1;y2", "-Dpw=a b1"))
            .withEnvironment(Map.of("PWD", "/home/a1", "GITHUB_TOKEN", SECRET));
    assertThat(masker.mask("one two, x1;y2, a b1, /home/a1, " + SECRET))
        .isEqualTo("*****, *****, *****, /home/a1, *****");
  }

  @Test
  void replacesSecretsWithVariablesAndMasksComments() {
    SecretMasker.ParameterizedScript script =
        SecretMasker.create()
            .replaceWithVariables(
                "-- password=Other1234\nSET fs.s3a.secret.key=§;\nSELECT '§'".replace("§", SECRET));
    assertThat(script.text())
        .isEqualTo(
            "-- password=*****\nSET fs.s3a.secret.key=${fs_s3a_secret_key};\n"
                + "SELECT '${fs_s3a_secret_key}'");
    assertThat(script.variableNames()).containsExactly("fs_s3a_secret_key");
  }

  @Test
  void keepsAnIdentifierThatEqualsThePassword() {
    assertThat(
            SecretMasker.create()
                .replaceWithVariables("SET db.password=sales; SELECT 'sales' FROM sales")
                .text())
        .isEqualTo("SET db.password=${db_password}; SELECT '${db_password}' FROM sales");
  }

  @Test
  void takesLinearTimeOnRepetitiveInput() {
    SecretMasker masker = SecretMasker.ofSettings(Map.of("password", "a".repeat(5000) + "1"));
    for (String unit :
        List.of(
            "a",
            "token=",
            "token:'",
            "password ",
            "://a:",
            "/* ",
            "-- ",
            "\\",
            "eyJ-",
            "%3A%2F%2F",
            "token<",
            "secret,",
            "token= ",
            "-----BEGIN PRIVATE KEY-----",
            "token:>")) {
      String text = unit.repeat(200_000 / unit.length()) + "@";
      assertTimeoutPreemptively(Duration.ofSeconds(20), () -> masker.mask(text), unit);
    }
  }
}
