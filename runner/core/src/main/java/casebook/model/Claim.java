package casebook.model;

import casebook.io.Digest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A case's assertion: any of {@code symptom} shows the bug, and any of {@code expected} is correct.
 *
 * @param since the first release that supports the script
 */
public record Claim(
    List<Answer> symptom, List<Answer> expected, boolean ordered, @Nullable Version since) {
  void addTo(Digest digest) {
    digest.add(String.valueOf(ordered)).add(since == null ? null : since.text());
    for (List<Answer> answers : List.of(symptom, expected)) {
      digest.add(String.valueOf(answers.size()));
      for (Answer answer : answers) {
        if (answer instanceof Answer.Rows rows) {
          digest.add("rows " + rows.rows().size());
          rows.rows().forEach(digest::add);
        } else if (answer instanceof Answer.Thrown thrown) {
          digest.add(thrown.className()).add(thrown.message()).add(thrown.frame());
        }
      }
    }
  }
}
