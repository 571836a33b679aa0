/** The fetch command, which downloads and locks class paths. */
@NullMarked
package casebook.commands.fetch;

import org.jspecify.annotations.NullMarked;
