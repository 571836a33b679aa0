package casebook.commands.export;

import java.io.IOException;
import java.util.Map;

/** The arrangement of an exported case in Maven modules and source files. */
interface ProjectLayout {
  /** Adds the sources and the data. */
  void addSources(ProjectFiles files) throws IOException;

  /** Returns the text of each POM by its path. */
  Map<String, String> generatePoms(PomGenerator poms);

  /** Returns the rows of the README's table of paths, in Markdown. */
  String describePaths();
}
