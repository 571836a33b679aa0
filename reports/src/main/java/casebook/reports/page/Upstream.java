package casebook.reports.page;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a case's {@code upstream}.
 *
 * @param url null unless the entry resolves to an HTTP(S) URL, which excludes script URLs
 */
record Upstream(@JsonProperty("text") String text, @JsonProperty("url") @Nullable String url) {
  private static final Pattern HTTP_URL = Pattern.compile("(?i)https?://[^\\s\\p{Cc}]+");
  // Any other key may belong to a private issue tracker.
  private static final Pattern APACHE_ISSUE_KEY =
      Pattern.compile(
          "(ARROW|AVRO|CALCITE|FLINK|HADOOP|HDFS|HIVE|HUDI|MAPREDUCE|ORC|PARQUET|SPARK|YARN)-\\d+");
  private static final Pattern GITHUB_ISSUE_REFERENCE =
      Pattern.compile("([\\w-]+/[\\w.-]+)#(\\d+)");

  static Upstream of(String text) {
    Matcher github = GITHUB_ISSUE_REFERENCE.matcher(text);
    if (github.matches()) {
      return new Upstream(
          text, "https://github.com/" + github.group(1) + "/issues/" + github.group(2));
    }
    if (APACHE_ISSUE_KEY.matcher(text).matches()) {
      return new Upstream(text, "https://issues.apache.org/jira/browse/" + text);
    }
    return new Upstream(text, isHttpUrl(text) ? text : null);
  }

  static boolean isHttpUrl(String text) {
    return HTTP_URL.matcher(text).matches();
  }
}
