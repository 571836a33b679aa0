package casebook.commands.show;

import casebook.load.CaseRepository;

/**
 * The input of {@code show}.
 *
 * @param name a case's id, an upstream ticket or a ticket's URL
 */
public record ShowRequest(CaseRepository repository, String name) {}
