/** The {@code list} command: filters and sorts cases. */
@NullMarked
package casebook.commands.list;

import org.jspecify.annotations.NullMarked;
