package casebook.model;

import casebook.io.InvalidInputException;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of the {@code count} parts of a job. The {@code index} starts at 1. */
public record Shard(@JsonProperty("index") int index, @JsonProperty("count") int count) {
  public static final Shard WHOLE = new Shard(1, 1);

  private static final int MAX_COUNT = 1000;
  private static final Pattern SYNTAX = Pattern.compile("(\\d{1,9})/(\\d{1,9})");

  public Shard {
    if (index < 1 || index > count || count > MAX_COUNT) {
      throw createSyntaxError(index + "/" + count);
    }
  }

  public static Shard parse(String text) {
    Matcher matcher = SYNTAX.matcher(text.strip());
    if (!matcher.matches()) {
      throw createSyntaxError(text);
    }
    return new Shard(Integer.parseInt(matcher.group(1)), Integer.parseInt(matcher.group(2)));
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }

  private static InvalidInputException createSyntaxError(String text) {
    return new InvalidInputException(
        "`%s` is not a shard: write I/N, such as 2/4, with I from 1 to N and N at most %s"
            .formatted(text, MAX_COUNT));
  }
}
