package casebook.engine;

import java.io.IOException;
import java.util.List;

/** Runs short shell scripts in containers of one image. */
public interface ImageShell {
  String getImageName();

  /**
   * Runs {@code script} with {@code /bin/sh}, and returns what it wrote to file descriptor 3.
   *
   * @throws IOException if its exit status is not 0
   */
  byte[] runScript(String script, List<String> arguments) throws IOException;
}
