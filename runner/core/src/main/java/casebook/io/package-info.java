/** Input and output utilities that depend on no other package. */
@NullMarked
package casebook.io;

import org.jspecify.annotations.NullMarked;
