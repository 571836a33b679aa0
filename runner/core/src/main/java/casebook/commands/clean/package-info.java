/** The clean command, which empties the cache. */
@NullMarked
package casebook.commands.clean;

import org.jspecify.annotations.NullMarked;
