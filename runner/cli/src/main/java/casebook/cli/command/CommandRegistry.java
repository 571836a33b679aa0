package casebook.cli.command;

import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;

/** The commands, grouped by task in the order of the help. */
public final class CommandRegistry {
  private record Entry(String name, Class<? extends Subcommand> type) {}

  private record Group(String heading, List<Entry> commands) {}

  private static final List<Group> GROUPS =
      List.of(
          new Group(
              "Keep fixes fixed",
              List.of(
                  new Entry("verify", VerifyCommand.class),
                  new Entry("nightly", NightlyCommand.class),
                  new Entry("matrix", MatrixCommand.class),
                  new Entry("report", ReportCommand.class))),
          new Group(
              "Plan an upgrade",
              List.of(
                  new Entry("diff", DiffCommand.class),
                  new Entry("check", CheckCommand.class),
                  new Entry("try", TryCommand.class),
                  new Entry("bisect", BisectCommand.class))),
          new Group(
              "Investigate a failure or a wrong result",
              List.of(
                  new Entry("match", MatchCommand.class),
                  new Entry("shrink", ShrinkCommand.class),
                  new Entry("udaf", UdafCommand.class),
                  new Entry("debug", DebugCommand.class))),
          new Group(
              "Browse and write cases",
              List.of(
                  new Entry("list", ListCommand.class),
                  new Entry("show", ShowCommand.class),
                  new Entry("new", NewCommand.class),
                  new Entry("record", RecordCommand.class),
                  new Entry("export", ExportCommand.class))),
          new Group(
              "Set up this machine",
              List.of(
                  new Entry("doctor", DoctorCommand.class),
                  new Entry("fetch", FetchCommand.class),
                  new Entry("clean", CleanCommand.class),
                  new Entry("completion", CompletionCommand.class))));

  private CommandRegistry() {}

  /**
   * Adds the command called {@code name} to {@code root}, or all commands if there is no such
   * command. Reading every command's options takes longer than {@code list} itself.
   */
  public static void addCommands(CommandLine root, String name) {
    List<Entry> all = GROUPS.stream().flatMap(group -> group.commands.stream()).toList();
    List<Entry> named = all.stream().filter(entry -> entry.name.equals(name)).toList();
    (named.isEmpty() ? all : named).forEach(entry -> root.addSubcommand(entry.name, entry.type));
    if (named.isEmpty()) {
      root.getHelpSectionMap().remove(SECTION_KEY_COMMAND_LIST_HEADING);
      root.getHelpSectionMap().put(SECTION_KEY_COMMAND_LIST, CommandRegistry::renderGroups);
    }
  }

  private static String renderGroups(CommandLine.Help help) {
    StringBuilder text = new StringBuilder();
    for (Group group : GROUPS) {
      Map<String, CommandLine.Help> commands = new LinkedHashMap<>();
      group.commands.forEach(entry -> commands.put(entry.name, help.subcommands().get(entry.name)));
      text.append(help.createHeading("%n%s:%n", group.heading)).append(help.commandList(commands));
    }
    return text.toString();
  }
}
