package casebook.results;

import casebook.io.InvalidInputException;
import casebook.io.Json;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** Reads the JSON files that Casebook keeps in an output directory. Each has a format version. */
public final class StoredJson {
  private StoredJson() {}

  private record Header(@JsonProperty("formatVersion") int formatVersion) {}

  /**
   * The file's content, or empty if there is no such file.
   *
   * @param remedy appended to the error message if the file is rejected
   */
  public static <T> Optional<T> read(Path file, Class<T> type, int format, String remedy) {
    String problem;
    try {
      String text = Files.readString(file).replaceFirst("\\A\uFEFF", "");
      Header header = Json.read(text, Header.class);
      int version = header == null ? 0 : header.formatVersion();
      if (version == format) {
        return Optional.of(Json.read(text, type));
      }
      problem =
          version > format
              ? "has format " + version + ", from a newer Casebook; this one reads format " + format
              : "not Casebook's results: it has no formatVersion";
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (JsonProcessingException e) {
      problem = "cut short or damaged: " + e.getOriginalMessage();
    } catch (CharacterCodingException e) {
      problem = "cut short or damaged: not UTF-8 text";
    } catch (IOException e) {
      problem = "cannot be read: " + e;
    }
    throw new InvalidInputException(file + ": " + problem + remedy);
  }
}
