/** Renders results as HTML, Markdown and JUnit XML. */
@NullMarked
package casebook.reports;

import org.jspecify.annotations.NullMarked;
