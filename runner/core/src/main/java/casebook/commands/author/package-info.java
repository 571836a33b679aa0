/** Creates cases and records their answers: {@code casebook new} and {@code casebook record}. */
@NullMarked
package casebook.commands.author;

import org.jspecify.annotations.NullMarked;
