package casebook.model;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** References to upstream tickets: a Jira key, {@code owner/repository#number}, or a URL. */
public final class Tickets {
  private static final String JIRA_KEY = "[A-Za-z][A-Za-z0-9_]*-\\d+";
  private static final Pattern JIRA_URL =
      Pattern.compile("(?:/browse/|/issues/|[?&]selectedIssue=)(" + JIRA_KEY + ")(?![\\w-])");
  private static final Pattern GITHUB_URL =
      Pattern.compile("github\\.com/([\\w.-]+/[\\w.-]+)/(?:issues|pull)/(\\d+)");
  private static final Pattern TICKET = Pattern.compile(JIRA_KEY + "|.*#\\d+|https?://.*");

  private Tickets() {}

  /** Returns the short form of a Jira or GitHub URL, and any other reference unchanged. */
  public static String normalize(String reference) {
    Matcher github = GITHUB_URL.matcher(reference);
    if (github.find()) {
      return github.group(1) + "#" + github.group(2);
    }
    Matcher jira = JIRA_URL.matcher(reference);
    return jira.find() ? jira.group(1) : reference.strip();
  }

  public static boolean isTicket(String reference) {
    return TICKET.matcher(reference).matches();
  }
}
