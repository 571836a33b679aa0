/** The bisect command. */
@NullMarked
package casebook.commands.bisect;

import org.jspecify.annotations.NullMarked;
