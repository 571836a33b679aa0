package casebook.io;

import java.nio.file.Path;
import java.util.List;

/** An invalid file or argument. The message is for the user, and names the location and cause. */
public final class InvalidInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public InvalidInputException(String message) {
    super(message);
  }

  public InvalidInputException(Path file, int line, String cause) {
    super(file + ":" + line + ": " + cause);
  }

  /** Returns this error with the secrets masked that it quotes from {@code source}. */
  public InvalidInputException maskSecretsOf(String source) {
    return new InvalidInputException(
        SecretMasker.create().withTexts(List.of(source)).mask(String.valueOf(getMessage())));
  }
}
