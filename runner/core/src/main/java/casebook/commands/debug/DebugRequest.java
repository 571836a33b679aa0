package casebook.commands.debug;

import casebook.commands.ExecutionOptions;
import casebook.model.Case;
import java.nio.file.Path;

/**
 * The input of {@code debug}.
 *
 * @param port the loopback port for the debugger; 0 selects a free one
 * @param logClasses whether to write each loaded class and its source to a file
 */
public record DebugRequest(
    Case testCase,
    String sideName,
    int port,
    boolean logClasses,
    Path outputDirectory,
    ExecutionOptions execution) {}
