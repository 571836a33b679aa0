/** The diff command. */
@NullMarked
package casebook.commands.diff;

import org.jspecify.annotations.NullMarked;
