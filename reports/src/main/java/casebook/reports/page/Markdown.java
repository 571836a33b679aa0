package casebook.reports.page;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * Renders Markdown as sanitized HTML. Raw HTML is escaped, an image becomes a link, and a link is
 * retained only if its target is an HTTP(S) URL or another case.
 */
final class Markdown {
  private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
  private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder()
          .extensions(EXTENSIONS)
          .escapeHtml(true)
          .percentEncodeUrls(true)
          .build();
  private static final Pattern SIBLING_CASE_LINK =
      Pattern.compile("\\.\\./([^/]+)(/|/README\\.md)?");

  private Markdown() {}

  static String renderHtml(String markdown) {
    return render(PARSER.parse(markdown), Set.of());
  }

  /** Renders a case's README without its title, which the page already shows. */
  static String renderCasePage(String markdown, Set<String> caseIds) {
    Node document = PARSER.parse(markdown);
    if (document.getFirstChild() instanceof Heading title && title.getLevel() == 1) {
      title.unlink();
    }
    return render(document, caseIds);
  }

  private static String render(Node document, Set<String> caseIds) {
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Heading heading) {
            heading.setLevel(Math.max(2, heading.getLevel()));
            visitChildren(heading);
          }

          @Override
          public void visit(Image image) {
            visitChildren(image);
            sanitizeLink(image, image.getDestination(), caseIds);
          }

          @Override
          public void visit(Link link) {
            visitChildren(link);
            sanitizeLink(link, link.getDestination(), caseIds);
          }
        });
    return RENDERER.render(document);
  }

  /** Replaces the node by a safe link around its children, or by the children alone. */
  private static void sanitizeLink(Node node, String destination, Set<String> caseIds) {
    Matcher sibling = SIBLING_CASE_LINK.matcher(destination);
    String target =
        sibling.matches() && caseIds.contains(sibling.group(1))
            ? "#/case/" + sibling.group(1)
            : Upstream.isHttpUrl(destination) ? destination : null;
    Link link = target == null || node.getFirstChild() == null ? null : new Link(target, null);
    while (node.getFirstChild() != null) {
      if (link == null) {
        node.insertBefore(node.getFirstChild());
      } else {
        link.appendChild(node.getFirstChild());
      }
    }
    if (link != null) {
      node.insertBefore(link);
    }
    node.unlink();
  }
}
