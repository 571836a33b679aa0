package casebook.commands.check;

import casebook.commands.ExecutionOptions;
import casebook.load.FixtureRepository;
import casebook.model.CaseSelection;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The input of {@code check}.
 *
 * @param selection the candidate cases; those of other engines are ignored
 * @param home the distribution's directory; null to search the image of {@code execution}
 * @param settings override the distribution's defaults; a case's own settings override both
 */
public record CheckRequest(
    FixtureRepository fixtures,
    CaseSelection selection,
    @Nullable Path home,
    Map<String, String> settings,
    Path outputDirectory,
    ExecutionOptions execution) {}
