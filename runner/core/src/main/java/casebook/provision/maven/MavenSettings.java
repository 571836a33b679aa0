package casebook.provision.maven;

import static java.util.stream.Collectors.joining;

import casebook.model.Host;
import casebook.model.ProvisionException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.maven.settings.Settings;
import org.apache.maven.settings.building.DefaultSettingsBuilderFactory;
import org.apache.maven.settings.building.DefaultSettingsBuildingRequest;
import org.apache.maven.settings.building.SettingsBuildingException;
import org.apache.maven.settings.building.SettingsProblem;

/**
 * Reads settings.xml as Maven applies it. MIMA reads the same files, but ignores {@code offline}
 * and {@code localRepository} and uses inactive proxies.
 */
final class MavenSettings {
  private MavenSettings() {}

  /** The effective settings, with the local repository always set and only the active proxies. */
  static Settings read(Host host) throws ProvisionException {
    Settings settings = merge(host);
    settings.getProxies().removeIf(proxy -> !proxy.isActive());
    if (host.localRepository() != null) {
      settings.setLocalRepository(host.localRepository().toString());
    } else if (settings.getLocalRepository() == null) {
      settings.setLocalRepository(host.home().resolve(".m2/repository").toString());
    }
    return settings;
  }

  private static Settings merge(Host host) throws ProvisionException {
    DefaultSettingsBuildingRequest request = new DefaultSettingsBuildingRequest();
    request.setUserSettingsFile(host.home().resolve(".m2/settings.xml").toFile());
    request.setSystemProperties(System.getProperties());
    try {
      Optional<Path> launcher = host.findExecutable("mvn");
      Optional<Path> installation = host.findPathVariable("MAVEN_HOME");
      if (installation.isEmpty() && launcher.isPresent()) {
        installation = Optional.of(launcher.get().toRealPath().resolveSibling("..").normalize());
      }
      installation.ifPresent(
          maven -> request.setGlobalSettingsFile(maven.resolve("conf/settings.xml").toFile()));
      return new DefaultSettingsBuilderFactory()
          .newInstance()
          .build(request)
          .getEffectiveSettings();
    } catch (SettingsBuildingException e) {
      // Locations only: the parser's message quotes the file, including its passwords.
      throw new ProvisionException(
          "Maven's settings are not valid at "
              + e.getProblems().stream().map(SettingsProblem::getLocation).collect(joining("; ")),
          e);
    } catch (IOException e) {
      throw new ProvisionException("cannot read Maven's settings: " + e, e);
    }
  }
}
