package casebook.model;

import java.util.List;

/**
 * The configuration that is fixed when a worker's JVM starts. Runs of one kind can share a worker.
 */
public record WorkerKind(Release release, List<Dependency> dependencies, List<String> flags) {}
