/** The report command: reads stored results, and joins shards. */
@NullMarked
package casebook.commands.report;

import org.jspecify.annotations.NullMarked;
