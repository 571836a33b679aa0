/** The check command. */
@NullMarked
package casebook.commands.check;

import org.jspecify.annotations.NullMarked;
