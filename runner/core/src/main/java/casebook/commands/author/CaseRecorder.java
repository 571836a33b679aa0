package casebook.commands.author;

import casebook.execute.RunExecutor;
import casebook.io.AtomicFiles;
import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.model.Answer;
import casebook.model.Case;
import casebook.model.CaseSelection;
import casebook.model.Release;
import casebook.results.Results;
import casebook.verify.Verifier;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Implements {@code casebook record}: writes a case's answers, and then verifies the case. */
public final class CaseRecorder {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final RecordRequest request;
  private final CaseYamlEditor original;
  private final CaseYamlEditor draftYaml;
  private final Case draft;

  private CaseRecorder(RecordRequest request) {
    this.request = request;
    Path file = request.repository().getCaseFile(request.id());
    original = new CaseYamlEditor(file, TextFiles.read(file));
    draftYaml = setFixedRelease(original, request);
    draft = request.repository().readDraft(request.id(), draftYaml.text());
  }

  public static RecordResult recordCase(RecordRequest request) throws IOException {
    CaseRecorder recorder = new CaseRecorder(request);
    return request.execution().withExecutor(request.outputDirectory(), recorder::recordAndVerify);
  }

  private RecordResult recordAndVerify(RunExecutor executor) {
    Map<String, Answer> answers;
    try {
      answers = new AnswerCollector(draft, request.force(), executor).collectAnswers();
    } catch (AnswerCollector.RefusedException e) {
      return new RecordResult.Refused(
          original.file(), String.valueOf(e.getMessage()), e.getExitStatus());
    }
    CaseYamlEditor completed = draftYaml;
    for (Map.Entry<String, Answer> answer : answers.entrySet()) {
      completed = completed.withAnswer(answer.getKey(), answer.getValue());
    }
    Case testCase = request.repository().readDraft(request.id(), completed.text());
    if (!completed.equals(original)) {
      writeCaseFile(completed.text());
    }
    Results verification =
        new Verifier(executor)
            .verify(new CaseSelection(List.of(testCase), List.of()), 1, (caseResult, runs) -> {});
    return new RecordResult.Recorded(testCase, List.copyOf(answers.keySet()), verification);
  }

  private static CaseYamlEditor setFixedRelease(CaseYamlEditor yaml, RecordRequest request) {
    List<String> scalars = yaml.readScalars("fixed");
    boolean hasOnlyVersion =
        scalars.size() <= 1 || (scalars.size() == 2 && scalars.get(0).equals("version"));
    boolean isUnset =
        hasOnlyVersion && scalars.stream().noneMatch(scalar -> scalar.matches("\\d.*"));
    if (request.fixed() == null) {
      if (isUnset && !Files.isDirectory(yaml.file().resolveSibling("fixed"))) {
        throw new InvalidInputException(
            yaml.file() + ": the case names no fixed release; specify --fixed ENGINE:VERSION");
      }
      return yaml;
    }
    Release release = request.repository().getFixtures().parseRelease(request.fixed());
    if (!yaml.readScalars("engine").equals(List.of(release.engine().name()))) {
      throw new InvalidInputException(
          "--fixed " + release + " is not a release of the engine in " + yaml.file());
    }
    if (scalars.equals(List.of("version", release.version().text()))) {
      return yaml;
    }
    if (!isUnset && !(hasOnlyVersion && request.force())) {
      throw new InvalidInputException(
          yaml.file()
              + ": the case already has a fixed side; edit it"
              + (hasOnlyVersion ? ", or add --force" : ""));
    }
    return yaml.withSide("fixed", release.version());
  }

  /** Preserves the file's line endings and byte-order mark. */
  private void writeCaseFile(String text) {
    Path file = original.file();
    if (!TextFiles.read(file).equals(original.text())) {
      throw new InvalidInputException(
          file + " was edited during the runs and was not overwritten; run `record` again");
    }
    try {
      String rawText = Files.readString(file);
      AtomicFiles.write(
          file,
          (rawText.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "")
              + text.replace("\n", rawText.contains("\r\n") ? "\r\n" : "\n"));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write " + file + ": " + e, e);
    }
  }
}
