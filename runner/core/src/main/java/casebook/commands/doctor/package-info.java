/** The doctor command, which checks the host. */
@NullMarked
package casebook.commands.doctor;

import org.jspecify.annotations.NullMarked;
