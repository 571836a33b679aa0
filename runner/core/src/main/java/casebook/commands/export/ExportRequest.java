package casebook.commands.export;

import casebook.commands.ExecutionOptions;
import casebook.model.Case;
import java.nio.file.Path;

/**
 * The input of {@code export}.
 *
 * @param projectDirectory must be absent or empty
 * @param outputDirectory receives the logs of the confirming runs
 */
public record ExportRequest(
    Case testCase, Path projectDirectory, Path outputDirectory, ExecutionOptions execution) {}
