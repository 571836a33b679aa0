/** The optional capabilities of an engine, and their lookup. */
@NullMarked
package casebook.engine;

import org.jspecify.annotations.NullMarked;
