// The subcommands that fly many duels: demo, compare and tune.
#include <memory>
#include <thread>

#include "cli/command.h"
#include "cli/progress_bar.h"
#include "demo_scenario.h"
#include "io/scenario/scenario.h"
#include "io/text/output_file.h"
#include "sim/dogfights.h"
#include "tools/range/compare.h"
#include "tools/range/pilots.h"
#include "tools/range/tune.h"
#include "tools/range/weapon_file.h"

namespace skua::cli {
namespace {

constexpr const char* fewer_duels = "fewer --duels make it shorter";

/// CLI11's own range lets a NaN through.
CLI::Validator number_in_range(double low, double high) {
  const auto not_nan = [](const std::string& text) {
    return text.find_first_of("nN") == std::string::npos ? "" : "not a number";
  };
  return (CLI::Validator(not_nan, "") & CLI::Range(low, high)).description("");
}

unsigned all_cores() { return std::max(std::thread::hardware_concurrency(), 1U); }

void add_trial_options(CLI::App& command, tools::TrialOptions& options) {
  options.threads = all_cores();
  command.add_option("--duels", options.duels, "Number of random duels")
      ->type_name("N")
      ->check(CLI::Range(1, 1'000'000).description(""));
  command.add_option("--seed", options.seed, "Random seed (default: the scenario's)")->type_name("N");
  command
      .add_option("--threads", options.threads,
                  "Number of threads (default: all cores); does not affect the result")
      ->type_name("N")
      ->check(CLI::Range(1, 256).description(""));
}

struct CompareArguments {
  std::string file;
  tools::CompareOptions options;
  bool json = false;
  std::optional<std::string> csv;
  std::optional<std::string> plot;
};

tools::Comparison compare_with_progress(const sim::Scenario& scenario, const std::string& file,
                                        tools::CompareOptions options) {
  ProgressBar bar(options.quick ? fewer_duels : "--quick or fewer --duels make it shorter");
  options.progress = bar.reporter();
  return tools::compare(scenario, file, options);
}

void compare_pilots(const sim::Scenario& scenario, const CompareArguments& arguments,
                    std::optional<io::OutputFile>& csv, std::optional<io::OutputFile>& picture) {
  tools::CompareOptions options = arguments.options;
  if (options.hit_rate || options.rest || options.tuned)
    throw io::Error({arguments.file},
                    "--hit-rate, --rest and --tuned are for projectiles, and this is a dogfight");
  const tools::PilotRanking ranking = [&] {
    ProgressBar bar(fewer_duels);
    options.progress = bar.reporter();
    return tools::rank_pilots(scenario, arguments.file, options);
  }();
  if (csv) csv->write(ranking_csv(ranking));
  if (picture) picture->write(ranking_svg(ranking));
  print_and_commit(arguments.json ? to_json(ranking_report(ranking)) + "\n" : ranking_table(ranking),
                   {&csv, &picture});
}

void compare_laws(const CompareArguments& arguments) {
  check_outputs(arguments.file, {arguments.csv, arguments.plot});
  const sim::Scenario scenario = io::load_scenario(arguments.file);
  std::optional<io::OutputFile> csv;
  std::optional<io::OutputFile> picture;
  if (arguments.csv) csv.emplace(*arguments.csv);
  if (arguments.plot) picture.emplace(*arguments.plot);
  if (sim::dogfighter(scenario)) {
    compare_pilots(scenario, arguments, csv, picture);
    return;
  }
  const tools::Comparison comparison = compare_with_progress(scenario, arguments.file, arguments.options);
  if (csv) csv->write(comparison_csv(comparison));
  if (picture) picture->write(comparison_svg(comparison));
  print_and_commit(
      arguments.json ? to_json(comparison_report(comparison)) + "\n" : comparison_table(comparison),
      {&csv, &picture});
}

struct TuneArguments {
  std::string file;
  tools::TuneOptions options;
  std::vector<double> between;
  std::optional<std::string> save;
  bool json = false;
};

void tune_setting(TuneArguments& arguments) {
  if (!arguments.between.empty()) arguments.options.between = {arguments.between[0], arguments.between[1]};
  const std::string saved_name = arguments.save.value_or("");
  const bool is_for_godot = saved_name.ends_with(".tres");
  if (arguments.save && !is_for_godot && !saved_name.ends_with(".json"))
    throw io::Error({saved_name, 0, "--save"}, "the name must end in .json, or in .tres for Godot");
  const io::Value document = io::read_document(arguments.file);
  if (arguments.save && sim::dogfighter(io::read_scenario(document, arguments.file)))
    throw io::Error({saved_name, 0, "--save"}, "it saves a projectile, and this is a dogfight");
  check_outputs(arguments.file, {arguments.save});
  std::optional<io::OutputFile> saved;
  if (arguments.save) saved.emplace(saved_name);
  const tools::Tuning tuning = [&] {
    ProgressBar bar(fewer_duels);
    tools::TuneOptions options = arguments.options;
    options.progress = bar.reporter();
    options.on_estimate = [&](const std::string& line) { bar.mention(line); };
    return tools::tune(document, arguments.file, options);
  }();
  if (!tuning.reached) saved.reset();
  if (saved) {
    saved->write(is_for_godot ? tools::weapon_godot_resource(tuning.scenario, saved_name)
                              : tools::weapon_json(tuning.scenario));
  }
  print_and_commit(arguments.json ? to_json(tuning_report(tuning)) + "\n" : tuning_text(tuning), {&saved});
  if (!tuning.reached) throw io::Error({arguments.file}, "the hit rate was not reached");
}

void show_demo() {
  const std::string name = "the demo";
  tools::CompareOptions options;
  options.threads = all_cores();
  options.quick = true;
  print(comparison_table(
      compare_with_progress(io::read_scenario(io::parse_toml(demo_scenario, name), name), name, options)));
  print(
      "\nauto is Skua's default law; the others are the classic laws.\n"
      "Next, try: skua run --help, skua compare --help\n");
}

const bool demo_added = add_command(10, [](CLI::App& program) {
  program.add_subcommand("demo", "Compare the homing laws on a built-in scenario")->callback(show_demo);
});

const bool compare_added = add_command(30, [](CLI::App& program) {
  const auto arguments = std::make_shared<CompareArguments>();
  tools::CompareOptions& options = arguments->options;
  CLI::App* command = program.add_subcommand("compare", "Rank the homing laws on the same random duels");
  command
      ->add_option(
          "file", arguments->file,
          "Scenario file; each duel is its first projectile against that projectile's target, or a dogfight")
      ->required();
  command
      ->add_option(
          "--hit-rate", options.hit_rate,
          "Hit rate, 0 to 1, that the least speed and turn rate must reach (default: the best classic law's)")
      ->type_name("SHARE")
      ->check(number_in_range(0, 1));
  command->add_flag("--quick", options.quick, "Skip the search for the least speed and turn rate");
  command->add_flag("--tuned", options.tuned, "Try several settings for each classic law and keep the best");
  command->add_option("--rest", options.rest, "Attack again this long after each hit, and count the hits")
      ->type_name("SECONDS")
      ->check(number_in_range(0.001, 1e9));
  add_trial_options(*command, options);
  command->add_flag("--json", arguments->json, "Print one JSON object instead of a table");
  command->add_option("--csv", arguments->csv, "Write the table as CSV")->type_name("OUT.csv");
  command->add_option("--plot", arguments->plot, "Draw the results as bar charts")->type_name("OUT.svg");
  command->footer(
      "Examples:\n"
      "  skua compare scenarios/range.toml --hit-rate 0.8 --plot laws.svg\n"
      "  skua compare scenarios/dogfight.toml\n"
      "  skua compare scenarios/submarine-trial.toml --tuned");
  command->callback([arguments] { compare_laws(*arguments); });
});

const bool tune_added = add_command(40, [](CLI::App& program) {
  const auto arguments = std::make_shared<TuneArguments>();
  tools::TuneOptions& options = arguments->options;
  CLI::App* command =
      program.add_subcommand("tune", "Find the value of a scenario key that gives a wanted hit rate");
  command
      ->add_option(
          "file", arguments->file,
          "Scenario file; each duel is its first projectile against that projectile's target, or a dogfight")
      ->required();
  command
      ->add_option("--hit-rate,--win-rate", options.hit_rate,
                   "The hit rate wanted, or a dogfight's win rate, 0 to 1")
      ->type_name("SHARE")
      ->required()
      ->check(number_in_range(0, 1));
  command
      ->add_option("--vary", options.key,
                   "The numeric key to vary: turn_rate, feel.error_distance, target.radius, ...")
      ->type_name("KEY")
      ->required();
  command->add_option("--between", arguments->between, "The lowest and highest values to try")
      ->type_name("X")
      ->expected(2)
      ->check(number_in_range(-1e100, 1e100));
  add_trial_options(*command, options);
  command->add_flag("--json", arguments->json, "Print one JSON object");
  command
      ->add_option("--save", arguments->save,
                   "Write the tuned weapon for a game: OUT.json, or OUT.tres for Godot")
      ->type_name("OUT");
  command->footer(
      "Examples:\n"
      "  skua tune scenarios/range.toml --hit-rate 0.7 --vary turn_rate --save missile.tres\n"
      "  skua tune scenarios/dogfight.toml --win-rate 0.7 --vary skill\n"
      "  skua tune scenarios/range.toml --hit-rate 0.5 --vary feel.reaction_delay --between 0 2");
  command->callback([arguments] { tune_setting(*arguments); });
});

}  // namespace
}  // namespace skua::cli
