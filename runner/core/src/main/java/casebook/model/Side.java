package casebook.model;

import casebook.io.Digest;
import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of one run: a script on a release, with sources, settings and data.
 *
 * @param sources Java sources by file name, without the script
 * @param conf the case's settings, which override the engine's
 * @param data the directory that is copied to {@code ${data}}
 * @param prepare what runs first, in the same scratch directory
 * @param caseDirectory the directory whose README and case.yaml may name secrets of this side
 */
public record Side(
    String name,
    Role role,
    Release release,
    Script script,
    Map<String, String> sources,
    Map<String, String> conf,
    @Nullable Path data,
    List<Dependency> dependencies,
    JvmOptions jvm,
    @Nullable Side prepare,
    @Nullable Path caseDirectory) {
  /** The prefix of the keys in {@code sources} that hold a builder's files. */
  public static final String BUILDER_PREFIX = "builders/";

  /** The purpose of a side. Every side but the failing one must give the expected result. */
  public enum Role {
    FAILING,
    FIXED,
    CONTROL,
    WORKAROUND,
    PREPARE,
    /** Supplies the release and sources for a {@link Task}; no case has such a side. */
    TASK;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Side {
    sources = Collections.unmodifiableMap(new TreeMap<>(sources));
    conf = Collections.unmodifiableMap(new TreeMap<>(conf));
    dependencies = List.copyOf(dependencies);
  }

  /** Creates a side that belongs to no case. */
  public Side(
      String name,
      Role role,
      Release release,
      Script script,
      Map<String, String> sources,
      Map<String, String> conf,
      @Nullable Path data,
      List<Dependency> dependencies,
      JvmOptions jvm,
      @Nullable Side prepare) {
    this(name, role, release, script, sources, conf, data, dependencies, jvm, prepare, null);
  }

  /** Returns this side with only the release replaced. */
  public Side withRelease(Release other) {
    return new Side(
        name, role, other, script, sources, conf, data, dependencies, jvm, prepare, caseDirectory);
  }

  /** Returns this side with {@code defaults} added, which its own settings override. */
  public Side withDefaultConf(Map<String, String> defaults) {
    Map<String, String> merged = new TreeMap<>(defaults);
    merged.putAll(conf);
    return withConf(merged);
  }

  public Side withConf(Map<String, String> other) {
    return new Side(
        name,
        role,
        release,
        script,
        sources,
        other,
        data,
        dependencies,
        jvm,
        prepare,
        caseDirectory);
  }

  public Side withJvm(JvmOptions other) {
    return new Side(
        name,
        role,
        release,
        script,
        sources,
        conf,
        data,
        dependencies,
        other,
        prepare,
        caseDirectory);
  }

  public Side withScript(Script other) {
    return new Side(
        name, role, release, other, sources, conf, data, dependencies, jvm, prepare, caseDirectory);
  }

  /** Returns a digest of everything but the name, the release and the timeout. */
  public String computeDigest() {
    Digest digest =
        new Digest()
            .add(script.text())
            .add(sources)
            .add(conf)
            .addFiles(data)
            .add(jvm.toCommandLine());
    dependencies.forEach(
        dependency -> digest.add(dependency.coordinates()).add(dependency.exclusions()));
    if (prepare != null) {
      digest.add(prepare.release().toString()).add(prepare.computeDigest());
    }
    return digest.toHex();
  }

  /**
   * Returns a digest of the inputs that determine the observation, with the engine and its driver.
   */
  public String computeInputDigest() {
    Fingerprints fingerprints = release.engine().fingerprints();
    return new Digest()
        .add(release.toString())
        .add(normalizeBuilders().computeDigest())
        .add(fingerprints.canonicalize(fingerprints.compute(this)))
        .toHex();
  }

  /** Returns this side with the comments and formatting of its builders removed, for a digest. */
  Side normalizeBuilders() {
    Map<String, String> normalized = new TreeMap<>(sources);
    normalized.replaceAll(
        (file, source) ->
            file.startsWith(BUILDER_PREFIX) ? JavaNormalizer.normalize(source) : source);
    return new Side(
        name,
        role,
        release,
        script,
        normalized,
        conf,
        data,
        dependencies,
        jvm,
        prepare == null ? null : prepare.normalizeBuilders(),
        caseDirectory);
  }

  public boolean hasCodeOf(Side other) {
    return script.text().equals(other.script.text())
        && sources.equals(other.sources)
        && conf.equals(other.conf)
        && dependencies.equals(other.dependencies);
  }

  public boolean hasDataOf(Side other) {
    return Objects.equals(data, other.data);
  }
}
