package casebook.commands.udaf;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.worker.udaf.Contract;
import casebook.worker.udaf.Declaration;
import casebook.worker.udaf.Step;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SchedulePlannerTest {
  @Property(seed = "3", tries = 30)
  void everyScheduleAggregatesEachRowOnceAndSatisfiesContract(
      @ForAll @IntRange(min = 1, max = 50) int rows, @ForAll Contract contract, @ForAll long seed) {
    List<Schedule> plan =
        SchedulePlanner.planSchedules(
            rows,
            List.of(0, rows - 1),
            new Declaration(contract, List.of(), true, false, true),
            seed);

    assertThat(plan.stream().anyMatch(Schedule::reuse)).isEqualTo(contract.reusesObjects());
    for (Schedule schedule : plan) {
      StepSequence steps = new StepSequence(schedule, contract, true);
      int last = steps.getSteps().size() - 1;
      assertThat(steps.getAggregatedRows(last, steps.getSteps().get(last).buffer))
          .isNotEmpty()
          .doesNotHaveDuplicates()
          .isEqualTo(schedule.getRows());
      assertThat(steps.getSteps().stream().anyMatch(step -> step.call == Step.Call.RESET))
          .isEqualTo(
              contract.resetsBuffers() && schedule.reuse() && !schedule.otherGroup().isEmpty());
    }
  }
}
