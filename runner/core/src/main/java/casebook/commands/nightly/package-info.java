/** The nightly command: a verification and a matrix of new releases. */
@NullMarked
package casebook.commands.nightly;

import org.jspecify.annotations.NullMarked;
