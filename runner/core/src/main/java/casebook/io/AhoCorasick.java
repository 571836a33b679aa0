package casebook.io;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** Searches for many strings at once, in time linear in the text. */
final class AhoCorasick {
  interface MatchConsumer {
    void accept(int start, int end);
  }

  private static final class Node {
    final Map<Character, Node> children = new HashMap<>(2);
    Node failure = this;
    int matchLength;
  }

  private final Node root = new Node();

  AhoCorasick(Collection<String> patterns) {
    for (String pattern : patterns) {
      Node node = root;
      for (int index = 0; index < pattern.length(); index++) {
        node = node.children.computeIfAbsent(pattern.charAt(index), unused -> new Node());
      }
      node.matchLength = pattern.length();
    }
    Queue<Node> queue = new ArrayDeque<>(List.of(root));
    while (!queue.isEmpty()) {
      Node parent = queue.remove();
      parent.children.forEach(
          (character, child) -> {
            child.failure = parent == root ? root : advance(parent.failure, character);
            child.matchLength = Math.max(child.matchLength, child.failure.matchLength);
            queue.add(child);
          });
    }
  }

  boolean isEmpty() {
    return root.children.isEmpty();
  }

  /** Reports the longest match that ends at each index, in ascending order of {@code end}. */
  void search(CharSequence text, MatchConsumer consumer) {
    Node node = root;
    for (int index = 0; !isEmpty() && index < text.length(); index++) {
      node = advance(node, text.charAt(index));
      if (node.matchLength > 0) {
        consumer.accept(index + 1 - node.matchLength, index + 1);
      }
    }
  }

  private Node advance(Node from, char character) {
    Node node = from;
    while (node != root && !node.children.containsKey(character)) {
      node = node.failure;
    }
    return node.children.getOrDefault(character, root);
  }
}
