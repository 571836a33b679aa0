/** The verify command: confirms the symptom and the fix of each case. */
@NullMarked
package casebook.commands.verify;

import org.jspecify.annotations.NullMarked;
