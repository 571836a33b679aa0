package casebook.commands.list;

import casebook.model.Case;
import casebook.model.Release;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The input of {@code list}.
 *
 * @param affectedRelease if not null, keeps only the cases whose record has the symptom on it
 */
public record ListRequest(List<Case> cases, @Nullable Release affectedRelease) {}
