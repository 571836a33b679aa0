package casebook.execute.container;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import casebook.io.InvalidInputException;
import casebook.model.Host;
import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.exception.NotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.dockerclient.DockerClientProviderStrategy;
import org.testcontainers.dockerclient.EnvironmentAndSystemPropertyClientProviderStrategy;
import org.testcontainers.dockerclient.TransportConfig;
import org.testcontainers.images.PullPolicy;
import org.testcontainers.images.RemoteDockerImage;
import org.testcontainers.utility.DockerImageName;

/** The container engine, as Testcontainers reaches it, and its images. */
final class ContainerEngine {
  private static final String REAPER_IMAGE = "testcontainers/ryuk";

  private final DockerClient client;
  private final boolean offline;
  private final Consumer<String> messageSink;

  private ContainerEngine(DockerClient client, boolean offline, Consumer<String> messageSink) {
    this.client = client;
    this.offline = offline;
    this.messageSink = messageSink;
  }

  /**
   * Testcontainers by itself would skip a configured engine that does not respond, and use any
   * other that it finds, so a configured one is tried first and alone.
   */
  static ContainerEngine connect(Host host, boolean offline, Consumer<String> messageSink)
      throws IOException {
    String dockerHost = host.environment().getOrDefault("DOCKER_HOST", "").strip();
    try {
      DockerClientFactory testcontainers = DockerClientFactory.instance();
      if (!dockerHost.isEmpty()) {
        TransportConfig transport = createTransportConfig(dockerHost);
        try (DockerClient client = DockerClientProviderStrategy.getClientForConfig(transport)) {
          client.infoCmd().exec();
        }
        URI selectedHost = testcontainers.getTransportConfig().getDockerHost();
        if (!selectedHost.equals(transport.getDockerHost())) {
          throw new IOException(
              "DOCKER_HOST names %s, but Testcontainers chose %s; see tc.host in ~/.testcontainers.properties"
                  .formatted(dockerHost, selectedHost));
        }
      }
      if (offline
          && !Boolean.parseBoolean(host.environment().get("TESTCONTAINERS_RYUK_DISABLED"))) {
        requireReaper(testcontainers.getTransportConfig());
      }
      return new ContainerEngine(testcontainers.client(), offline, messageSink);
    } catch (RuntimeException e) {
      throw new IOException(
          "cannot use a container engine: "
              + getRootMessage(e)
              + ". Tried "
              + (dockerHost.isEmpty()
                  ? "~/.testcontainers.properties, /var/run/docker.sock and the sockets of rootless Docker and"
                      + " Docker Desktop. Start Docker, or name an engine with DOCKER_HOST"
                  : dockerHost + ", which DOCKER_HOST names, and no other"),
          e);
    }
  }

  static DockerImageName parseImageName(String image) {
    try {
      DockerImageName name = DockerImageName.parse(image);
      name.assertValid();
      return name;
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new InvalidInputException(
          "`" + image + "` is not the name of an image, such as eclipse-temurin:17-jdk");
    }
  }

  /** Returns the id of an image, which is pulled if the engine lacks it and downloads are on. */
  String getImageId(String image) throws IOException {
    try {
      String name =
          new RemoteDockerImage(parseImageName(image)).withImagePullPolicy(this::shouldPull).get();
      return requireNonNull(client.inspectImageCmd(name).exec().getId());
    } catch (RuntimeException e) {
      throw new IOException(
          offline && e instanceof NotFoundException
              ? "the container engine has no image %s, and downloads are off; run `docker pull %s` while online"
                  .formatted(image, image)
              : "cannot get the image " + image + ": " + getRootMessage(e),
          e);
    }
  }

  /** Whether the engine runs as an ordinary user, with a user namespace for its containers. */
  boolean isRootless() {
    return Stream.ofNullable(client.infoCmd().exec().getSecurityOptions())
        .flatMap(List::stream)
        .anyMatch("name=rootless"::equals);
  }

  static String getRootMessage(Throwable failure) {
    Throwable root = ExceptionUtils.getRootCause(failure);
    return requireNonNullElse(root.getMessage(), root.toString()).strip();
  }

  private boolean shouldPull(DockerImageName image) {
    boolean pull = !offline && PullPolicy.defaultPolicy().shouldPull(image);
    if (pull) {
      messageSink.accept("Pulling the image " + image.asCanonicalNameString());
    }
    return pull;
  }

  @SuppressWarnings("deprecation") // Nothing else reads DOCKER_CERT_PATH as Testcontainers does.
  private static TransportConfig createTransportConfig(String dockerHost) {
    if (!dockerHost.matches("(unix|tcp|npipe)://.+")) {
      throw new IllegalArgumentException("the address must start with unix:// or tcp://");
    }
    return TransportConfig.builder()
        .dockerHost(URI.create(dockerHost))
        .sslConfig(
            new EnvironmentAndSystemPropertyClientProviderStrategy()
                .getTransportConfig()
                .getSslConfig())
        .build();
  }

  /** Testcontainers would pull its reaper's image even when offline. */
  private static void requireReaper(TransportConfig transport) throws IOException {
    try (DockerClient client = DockerClientProviderStrategy.getClientForConfig(transport)) {
      if (client.listImagesCmd().exec().stream()
          .flatMap(image -> Stream.ofNullable(image.getRepoTags()).flatMap(Stream::of))
          .noneMatch(tag -> tag.contains(REAPER_IMAGE + ":"))) {
        throw new IOException(
            "the container engine has no image "
                + REAPER_IMAGE
                + ", and downloads are off; run once while online, or set TESTCONTAINERS_RYUK_DISABLED=true");
      }
    }
  }
}
