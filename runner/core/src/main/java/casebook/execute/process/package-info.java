/** Workers as child processes. */
@NullMarked
package casebook.execute.process;

import org.jspecify.annotations.NullMarked;
