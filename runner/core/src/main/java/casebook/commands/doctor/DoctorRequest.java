package casebook.commands.doctor;

import casebook.model.CaseSelection;
import casebook.model.Host;

/** The host to check, and the cases whose requirements it must meet. */
public record DoctorRequest(Host host, CaseSelection selection) {}
