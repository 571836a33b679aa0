package casebook.engine.spark;

import casebook.engine.ClusterLauncher;
import casebook.engine.DistributionProbe;
import casebook.engine.EngineSupport;
import casebook.engine.LogDialect;
import casebook.engine.RowSelector;
import casebook.engine.SettingsProbe;
import casebook.engine.TableBinder;
import casebook.engine.VariableScope;
import casebook.engine.VariableSubstitutor;
import casebook.model.Observation;
import casebook.model.UserScriptGuard;
import java.util.Optional;

/** The capabilities of Apache Spark. */
public final class SparkSupport implements EngineSupport {
  @Override
  public String getName() {
    return "spark";
  }

  @Override
  public VariableSubstitutor createVariableSubstitutor(VariableScope scope) {
    return new SparkVariableSubstitutor(scope);
  }

  @Override
  public Optional<String> findErrorHint(Observation.Thrown error) {
    return SparkErrorHints.findHint(error);
  }

  @Override
  public Optional<LogDialect> getLogDialect() {
    return Optional.of(new SparkLogDialect());
  }

  @Override
  public Optional<UserScriptGuard> getUserScriptGuard() {
    return Optional.of(SparkWriteGuard.GUARD);
  }

  @Override
  public Optional<TableBinder> getTableBinder() {
    return Optional.of(new SparkTableBinder());
  }

  @Override
  public Optional<RowSelector.Factory> getRowSelectorFactory() {
    return Optional.of(SparkRowSelector.FACTORY);
  }

  @Override
  public Optional<ClusterLauncher> getClusterLauncher() {
    return Optional.of(StandaloneClusterRouter::new);
  }

  @Override
  public Optional<DistributionProbe> getDistributionProbe() {
    return Optional.of(new SparkDistributionProbe());
  }

  @Override
  public Optional<SettingsProbe> getSettingsProbe() {
    return Optional.of(new SparkSettingsProbe());
  }
}
