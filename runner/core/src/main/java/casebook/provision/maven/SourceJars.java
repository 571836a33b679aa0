package casebook.provision.maven;

import java.nio.file.Path;
import java.util.List;

/**
 * The sources of a release.
 *
 * @param missing the names of the artifacts whose sources could not be resolved
 */
public record SourceJars(List<Path> jars, List<String> missing) {}
