package casebook.commands.bisect;

import casebook.commands.ExecutionOptions;
import casebook.load.CaseRepository;
import java.nio.file.Path;
import java.util.List;

/**
 * The input of {@code bisect}.
 *
 * @param releasePatterns the releases to search; if empty, all that the engine lists
 */
public record BisectRequest(
    CaseRepository repository,
    String caseName,
    List<String> releasePatterns,
    Path outputDirectory,
    ExecutionOptions execution) {}
