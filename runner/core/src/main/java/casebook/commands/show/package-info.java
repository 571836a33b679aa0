/** The {@code show} command: describes one case. */
@NullMarked
package casebook.commands.show;

import org.jspecify.annotations.NullMarked;
