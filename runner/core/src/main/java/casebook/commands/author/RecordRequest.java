package casebook.commands.author;

import casebook.commands.ExecutionOptions;
import casebook.load.CaseRepository;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The input of {@code casebook record}.
 *
 * @param fixed the fixed release, for a draft that has none
 * @param force whether an existing answer or fixed version may be replaced
 */
public record RecordRequest(
    CaseRepository repository,
    String id,
    @Nullable String fixed,
    boolean force,
    ExecutionOptions execution,
    Path outputDirectory) {}
