package casebook.engine;

import java.util.List;
import java.util.Map;

/** Decides which of an installation's settings cases can run with, isolated from its services. */
public interface SettingsProbe {
  /**
   * The settings that cases run with.
   *
   * @param kept the installation's and the user's settings that apply
   * @param droppedKeys the keys of the installation's settings that do not apply
   * @param effective {@code kept}, and the settings that isolate the engine
   */
  record Selection(
      Map<String, String> kept, List<String> droppedKeys, Map<String, String> effective) {}

  /**
   * Filters {@code defaults}, and overrides them with {@code explicitSettings}.
   *
   * @throws casebook.io.InvalidInputException if an explicit setting cannot be applied
   */
  Selection selectSettings(Map<String, String> defaults, Map<String, String> explicitSettings);
}
