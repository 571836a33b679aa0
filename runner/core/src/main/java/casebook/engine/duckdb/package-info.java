/** All that is specific to DuckDB. */
@NullMarked
package casebook.engine.duckdb;

import org.jspecify.annotations.NullMarked;
