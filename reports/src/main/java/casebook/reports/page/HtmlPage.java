package casebook.reports.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import casebook.io.Json;
import casebook.io.Template;
import casebook.reports.gather.Report;
import casebook.results.Findings;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Renders a self-contained HTML file with inline data, style and script. Its content security
 * policy allows only that style and script, and blocks all requests.
 */
public final class HtmlPage {
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^import \\{[^}]*} from \"\\./([\\w-]+\\.js)\";\\n");

  private HtmlPage() {}

  /**
   * Renders the page of {@code report}.
   *
   * @param summary Markdown to show where scripts cannot run
   * @param directory the page's directory
   */
  public static String of(Report report, String summary, Path directory) {
    return renderPage(PageData.of(report, null, directory), summary);
  }

  /** Renders the page of {@code diff} or {@code check}. */
  public static String of(Findings findings, Report report, String summary) {
    return renderPage(PageData.of(report, findings, null), summary);
  }

  private static String renderPage(PageData data, String summary) {
    String style = readResource("page.css");
    String script = bundleModule("main.js", new HashSet<>());
    return Template.render(
        readResource("page.html"),
        Map.of(
            "style", style,
            "styleHash", computeCspHash(style),
            "script", script,
            "scriptHash", computeCspHash(script),
            "summary", Markdown.renderHtml(summary),
            // In JSON, `<` occurs only in strings. Escaping it prevents a closing script tag.
            "data", Json.write(data).replace("<", "\\u003c")));
  }

  /**
   * Concatenates module {@code name} after its transitive imports. Top-level names must be unique
   * across modules.
   */
  private static String bundleModule(String name, Set<String> included) {
    if (!included.add(name)) {
      return "";
    }
    String source = readResource(name);
    StringBuilder text = new StringBuilder();
    IMPORT
        .matcher(source)
        .results()
        .forEach(match -> text.append(bundleModule(match.group(1), included)));
    return text + IMPORT.matcher(source).replaceAll("");
  }

  private static String readResource(String name) {
    return Template.read(HtmlPage.class, name);
  }

  private static String computeCspHash(String text) {
    try {
      return "sha256-"
          + Base64.getEncoder()
              .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("SHA-256 is unavailable in this JDK", e);
    }
  }
}
