package casebook.commands.debug;

import casebook.model.RunSpec;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A suspended worker that a debugger can attach to.
 *
 * @param classLog null unless loaded classes are logged
 */
public record DebugTarget(
    RunSpec run,
    String host,
    int port,
    Path sourceRoot,
    List<Breakpoint> breakpoints,
    @Nullable Path classLog) {}
