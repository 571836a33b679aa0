package casebook.model;

import casebook.io.Digest;
import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One bug: its claim, and the sides that prove it.
 *
 * @param sides the failing side, the fixed side, and then any controls and workarounds
 */
public record Case(
    String id,
    Path directory,
    String title,
    List<String> upstream,
    List<String> tags,
    List<String> related,
    Claim claim,
    @Nullable Clue clue,
    List<Side> sides) {
  public static final String FILE = "case.yaml";

  public Side getFailingSide() {
    return sides.get(0);
  }

  public Side getFixedSide() {
    return sides.get(1);
  }

  public Engine getEngine() {
    return getFailingSide().release().engine();
  }

  public Severity getSeverity() {
    return Severity.of(tags, claim.symptom().stream().allMatch(Answer.Thrown.class::isInstance));
  }

  /** Whether the sides differ in release alone; if not, this is a code case. */
  public boolean isReleaseCase() {
    return !getFailingSide().release().equals(getFixedSide().release());
  }

  /** Rejects a code case, for a command that replaces the release. */
  public Case requireReleaseCase() {
    if (!isReleaseCase()) {
      throw new InvalidInputException(
          "`" + id + "` is a code case: its bug is in the code that it holds, not in a release");
    }
    return this;
  }

  /** Whether the fixed side is the older release: from before a regression, and no fix. */
  public boolean isRegression() {
    return getFixedSide().release().version().isBefore(getFailingSide().release().version());
  }

  /** Returns the workarounds that apply to any release: those that do not change the release. */
  public List<Side> getWorkarounds() {
    return sides.stream()
        .filter(
            side ->
                side.role() == Side.Role.WORKAROUND
                    && side.release().equals(getFailingSide().release()))
        .toList();
  }

  /** Returns this code case with every side on {@code other}. */
  public Case withRelease(Release other) {
    List<Side> replacedSides = sides.stream().map(side -> side.withRelease(other)).toList();
    return new Case(id, directory, title, upstream, tags, related, claim, clue, replacedSides);
  }

  /** Reads the README, if it exists. */
  public Optional<String> readPage() {
    return Optional.of(directory.resolve("README.md"))
        .filter(Files::isRegularFile)
        .map(TextFiles::read);
  }

  /**
   * Returns a digest of the inputs that determine the outcome on a release, with builders verbatim.
   */
  public String computeDigest() {
    return computeDigest(Side::computeDigest);
  }

  /**
   * Returns {@link #computeDigest()}, but independent of the comments and formatting of builders.
   */
  public String computeRecordDigest() {
    return computeDigest(side -> side.normalizeBuilders().computeDigest());
  }

  /** Returns a digest of the inputs of every side, with the engine and its driver. */
  public String computeInputDigest() {
    Digest digest = new Digest();
    claim.addTo(digest);
    for (Side side : sides) {
      digest.add(side.name()).add(side.computeInputDigest());
    }
    return digest.toHex();
  }

  private String computeDigest(Function<Side, String> sideDigest) {
    Digest digest = new Digest().add(getEngine().name()).add(sideDigest.apply(getFailingSide()));
    claim.addTo(digest);
    getWorkarounds().forEach(side -> digest.add(side.name()).add(sideDigest.apply(side)));
    return digest.toHex();
  }
}
