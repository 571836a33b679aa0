package casebook.load;

import casebook.io.YamlValue;
import casebook.model.JvmOptions;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Locale;
import java.util.TimeZone;

/** Reads the keys of a case that configure its worker's JVM. */
final class JvmOptionsReader {
  private JvmOptionsReader() {}

  static JvmOptions read(YamlValue root) {
    JvmOptions defaults = JvmOptions.DEFAULT;
    return new JvmOptions(
        root.find("timezone")
            .map(zone -> zone.parse(JvmOptionsReader::normalizeTimeZone))
            .orElse(defaults.timeZone()),
        root.find("locale")
            .map(tag -> tag.parse(JvmOptionsReader::normalizeLocale))
            .orElse(defaults.locale()),
        root.find("charset")
            .map(name -> name.parse(Charset::forName).name())
            .orElse(defaults.charset()),
        root.getTextList("jvm"),
        root.getBoolean("isolated"),
        root.find("timeout")
            .map(seconds -> Duration.ofSeconds(seconds.asPositiveInt()))
            .orElse(defaults.timeout()));
  }

  private static String normalizeTimeZone(String id) {
    return TimeZone.getTimeZone(ZoneId.of(id)).getID();
  }

  private static String normalizeLocale(String tag) {
    return new Locale.Builder().setLanguageTag(tag.replace('_', '-')).build().toLanguageTag();
  }
}
