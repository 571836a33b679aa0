package casebook.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * An installed build of an engine, to run instead of the published jars.
 *
 * @param variables those of the engine's variables that differ in this build, such as {@code scala}
 */
public record Distribution(List<Path> jars, Map<String, String> variables) {}
