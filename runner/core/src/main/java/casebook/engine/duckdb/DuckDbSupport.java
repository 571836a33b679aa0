package casebook.engine.duckdb;

import casebook.engine.EngineSupport;
import casebook.engine.RowSelector;
import casebook.engine.TableBinder;
import java.util.Optional;

/** The capabilities of DuckDB. */
public final class DuckDbSupport implements EngineSupport {
  @Override
  public String getName() {
    return "duckdb";
  }

  @Override
  public Optional<TableBinder> getTableBinder() {
    return Optional.of(new DuckDbTableBinder());
  }

  @Override
  public Optional<RowSelector.Factory> getRowSelectorFactory() {
    return Optional.of(DuckDbRowSelector::new);
  }
}
