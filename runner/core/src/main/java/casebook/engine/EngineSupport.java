package casebook.engine;

import casebook.model.Engine;
import casebook.model.Observation;
import casebook.model.UserScriptGuard;
import java.util.Optional;

/**
 * The runner-side code for one kind of engine, registered with {@link java.util.ServiceLoader}.
 * Each capability is optional. An engine definition selects it with its {@code support} key.
 */
public interface EngineSupport {
  /** Returns the support of {@code engine}, which has no capabilities if none is registered. */
  static EngineSupport of(Engine engine) {
    return EngineSupportRegistry.getSupport(engine.support());
  }

  /** Returns the value of the {@code support} key that selects this implementation. */
  String getName();

  /** Creates the substitutor for one script. */
  default VariableSubstitutor createVariableSubstitutor(VariableScope scope) {
    return new VariableSubstitutor(scope);
  }

  /** Returns advice if {@code error} comes from how Casebook runs the engine. */
  default Optional<String> findErrorHint(Observation.Thrown error) {
    return Optional.empty();
  }

  /** Returns the conventions of the engine's logs, for {@code match}. */
  default Optional<LogDialect> getLogDialect() {
    return Optional.empty();
  }

  /** Returns what a worker needs for a user's script. Empty if the driver needs no addition. */
  default Optional<UserScriptGuard> getUserScriptGuard() {
    return Optional.empty();
  }

  /** Returns the binder for {@code --table}. */
  default Optional<TableBinder> getTableBinder() {
    return Optional.empty();
  }

  /** Returns the row operations for {@code shrink}, which needs a {@link TableBinder} too. */
  default Optional<RowSelector.Factory> getRowSelectorFactory() {
    return Optional.empty();
  }

  /** Returns the launcher for {@code --master}. */
  default Optional<ClusterLauncher> getClusterLauncher() {
    return Optional.empty();
  }

  /** Returns the reader of installed distributions, for {@code check}. */
  default Optional<DistributionProbe> getDistributionProbe() {
    return Optional.empty();
  }

  /** Returns the filter of an installed distribution's settings, for {@code check}. */
  default Optional<SettingsProbe> getSettingsProbe() {
    return Optional.empty();
  }
}
