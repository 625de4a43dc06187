#include "tools/run.h"

#include <memory>
#include <optional>

#include "cli/command.h"
#include "cli/progress_bar.h"
#include "io/scenario/scenario.h"
#include "io/text/output_file.h"

namespace skua::cli {
namespace {

struct RunArguments {
  std::string file;
  bool json = false;
  std::optional<std::string> law;
  std::optional<std::string> trace;
  std::optional<std::string> plot;
};

void run_scenario(const RunArguments& arguments) {
  check_outputs(arguments.file, {arguments.trace, arguments.plot});
  sim::Scenario scenario = io::load_scenario(arguments.file);
  if (arguments.law) tools::use_law(scenario, *arguments.law);
  std::optional<io::OutputFile> trace;
  std::optional<io::OutputFile> picture;
  if (arguments.trace) trace.emplace(*arguments.trace).write(tools::trace_header);
  if (arguments.plot) picture.emplace(*arguments.plot);
  sim::World world(scenario);
  tools::FlightPlot plot(world);
  for (ProgressBar bar("a shorter duration or a longer step makes it quicker");; world.advance()) {
    bar.show(static_cast<double>(world.steps_taken()) /
             static_cast<double>(std::max<int64_t>(world.step_count(), 1)));
    if (trace) trace->write(tools::trace_rows(world));
    if (picture) plot.sample(world);
    if (world.finished()) break;
  }
  if (picture) picture->write(plot.svg(world));
  print_and_commit(arguments.json ? io::to_json(tools::run_report(world)) + "\n" : tools::run_table(world),
                   {&trace, &picture});
}

const bool run_added = add_command(20, [](CLI::App& program) {
  const auto arguments = std::make_shared<RunArguments>();
  CLI::App* run = program.add_subcommand("run", "Simulate a scenario and list its events");
  run->add_option("file", arguments->file, "Scenario file, in TOML or JSON")->required();
  run->add_flag("--json", arguments->json, "Print one JSON object instead of a table");
  run->add_option(
         "--law", arguments->law,
         "Use this homing law for every projectile: auto, pursuit, lead, intercept, pn, zem or curve")
      ->type_name("LAW");
  run->add_option("--trace", arguments->trace, "Write every body's state at every step as CSV")
      ->type_name("OUT.csv");
  run->add_option("--plot", arguments->plot, "Draw every body's path")->type_name("OUT.svg");
  run->footer(
      "Examples:\n"
      "  skua run scenarios/duel.toml --law pursuit --plot duel.svg\n"
      "  skua run scenarios/duel.toml --json --trace duel.csv");
  run->callback([arguments] { run_scenario(*arguments); });
});

}  // namespace
}  // namespace skua::cli
