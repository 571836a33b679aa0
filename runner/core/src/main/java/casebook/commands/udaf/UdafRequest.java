package casebook.commands.udaf;

import casebook.commands.ExecutionOptions;
import casebook.load.FixtureRepository;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The input of {@code udaf}.
 *
 * @param classPath jars, class directories and Java sources, joined by the path separator
 * @param release the release to run on, or null for the default of the class's engine
 */
public record UdafRequest(
    String className,
    String classPath,
    @Nullable String release,
    Path inputFile,
    UdafChecker.Options options,
    FixtureRepository fixtures,
    ExecutionOptions execution) {}
