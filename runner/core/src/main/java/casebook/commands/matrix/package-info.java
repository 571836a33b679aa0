/** The matrix command. */
@NullMarked
package casebook.commands.matrix;

import org.jspecify.annotations.NullMarked;
