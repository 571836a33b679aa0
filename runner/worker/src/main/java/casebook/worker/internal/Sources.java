package casebook.worker.internal;

import java.io.Serializable;
import java.nio.file.Paths;
import java.util.LinkedHashMap;
import java.util.Map;

/** Java sources by file name, and the directory that holds their classes or is to hold them. */
public final class Sources implements Serializable {
  private static final long serialVersionUID = 1;

  final Map<String, String> files;
  public final String classes;

  public Sources(Map<String, String> files, String classes) {
    this.files = new LinkedHashMap<>(files);
    this.classes = classes;
  }

  public boolean isEmpty() {
    return files.isEmpty();
  }

  /** Returns the file name of the classes' zip, which containers exchange. */
  public String getZipName() {
    return Paths.get(classes).getFileName() + ".zip";
  }
}
