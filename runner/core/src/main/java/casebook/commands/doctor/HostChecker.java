package casebook.commands.doctor;

import static casebook.io.DataSizes.formatMegabytes;

import casebook.commands.doctor.DoctorResult.Check;
import casebook.execute.RunExecutor;
import casebook.model.Case;
import casebook.model.CaseSelection;
import casebook.model.ProgressListener;
import casebook.model.ProvisionException;
import casebook.provision.Provisioner;
import casebook.provision.cache.Cache;
import casebook.provision.cache.CacheSizeLimit;
import casebook.provision.jdk.JdkLocator;
import casebook.results.ReleaseRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Checks the cases, the JDKs, Maven's settings and the cache, without network access. */
public final class HostChecker {
  private HostChecker() {}

  public static DoctorResult check(DoctorRequest request) throws IOException {
    List<Check> checks = new ArrayList<>();
    checks.add(checkCases(request.selection()));
    try (Provisioner provisioner = new Provisioner(request.host(), true, ProgressListener.NONE)) {
      request.selection().cases().stream()
          .flatMap(testCase -> testCase.sides().stream())
          .map(side -> side.release().getJdkVersion())
          .distinct()
          .sorted()
          .forEach(majorVersion -> checks.add(checkJdk(majorVersion, provisioner.getJdkLocator())));
      checks.add(checkRepositories(provisioner));
      checks.add(checkCache(provisioner.getCache(), provisioner.getSizeLimit()));
    }
    checks.add(new Check("workers", true, RunExecutor.getDefaultJobCount() + " in parallel"));
    return new DoctorResult(List.copyOf(checks));
  }

  private static Check checkCases(CaseSelection selection) {
    List<String> staleIds =
        selection.cases().stream().filter(ReleaseRecord::isStale).map(Case::id).toList();
    String counts = selection.cases().size() + " valid, " + selection.invalid().size() + " invalid";
    return new Check(
        "cases",
        selection.invalid().isEmpty(),
        staleIds.isEmpty() ? counts : counts + "; stale records: " + String.join(", ", staleIds));
  }

  private static Check checkJdk(int majorVersion, JdkLocator locator) {
    return new Check(
        "JDK " + majorVersion,
        true,
        locator
            .find(majorVersion)
            .map(jdk -> jdk.home().toString())
            .orElse(
                "none yet; it will be installed in the cache "
                    + locator
                        .findCondaClient()
                        .map(client -> "with " + client)
                        .orElse("from its vendor")));
  }

  private static Check checkRepositories(Provisioner provisioner) {
    try {
      return new Check("repositories", true, String.join(", ", provisioner.getRepositoryUrls()));
    } catch (ProvisionException e) {
      return new Check("repositories", false, String.valueOf(e.getMessage()));
    }
  }

  private static Check checkCache(Cache cache, CacheSizeLimit sizeLimit) throws IOException {
    Path existingAncestor =
        Stream.iterate(cache.root(), Objects::nonNull, Path::getParent)
            .filter(Files::exists)
            .findFirst()
            .orElseThrow();
    if (!Files.isDirectory(existingAncestor) || !Files.isWritable(existingAncestor)) {
      return new Check(
          "cache",
          false,
          cache.root() + " cannot be written; set CASEBOOK_CACHE to another directory");
    }
    return new Check(
        "cache",
        true,
        "%s, %s used of %s, %s free"
            .formatted(
                cache.root(),
                formatMegabytes(cache.computeSize()),
                formatMegabytes(sizeLimit.bytes()),
                formatMegabytes(Files.getFileStore(existingAncestor).getUsableSpace())));
  }
}
