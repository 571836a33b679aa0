package casebook.commands.match;

import casebook.model.Case;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The input of {@code match}.
 *
 * @param logFile null to read {@code standardInput}
 */
public record MatchRequest(List<Case> cases, @Nullable Path logFile, InputStream standardInput) {}
