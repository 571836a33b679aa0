package casebook.io;

/**
 * The range of a secret in a text.
 *
 * @param end exclusive
 * @param key the name of the setting or parameter that holds the secret; empty if unknown
 */
public record SecretOccurrence(int start, int end, String key) {
  public String getValue(String text) {
    return text.substring(start, end);
  }
}
