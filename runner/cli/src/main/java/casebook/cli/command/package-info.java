/** One class for each command: it parses options and prints the result. */
@NullMarked
package casebook.cli.command;

import org.jspecify.annotations.NullMarked;
