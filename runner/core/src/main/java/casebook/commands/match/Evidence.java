package casebook.commands.match;

import com.fasterxml.jackson.annotation.JsonValue;

/** Which parts of an exception equal a case's symptom, strongest first. */
public enum Evidence {
  MESSAGE("class, frame and message"),
  SIMILAR_MESSAGE("class and frame, and the message but for its numbers and names"),
  FRAME_ONLY("class and frame; the case has no message to compare"),
  MESSAGE_ONLY("the message alone");

  private final String text;

  Evidence(String text) {
    this.text = text;
  }

  @JsonValue
  @Override
  public String toString() {
    return text;
  }
}
