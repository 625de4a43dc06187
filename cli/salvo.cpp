#include "tools/salvo/salvo.h"

#include <memory>
#include <optional>

#include "cli/command.h"
#include "io/text/output_file.h"

namespace skua::cli {
namespace {

struct SalvoArguments {
  std::string file;
  bool json = false;
  int32_t trials = 0;
  std::optional<std::string> plot;
  std::optional<std::string> method;
  std::optional<std::string> captain;
};

/// Looks up an option's value as a file's key is looked up, so that a misspelling gets the same suggestion.
template <typename Option>
Option chosen(const std::string& option, const std::string& word, const io::Choices<Option>& choices) {
  const io::Value given = io::Value::table({{option, word}});
  return io::Table(given, "").choice(option, choices);
}

void show_salvo(const SalvoArguments& arguments) {
  check_outputs(arguments.file, {arguments.plot});
  io::Engagement engagement = io::load_engagement(arguments.file);
  if (arguments.method)
    engagement.settings.method = chosen("--method", *arguments.method, io::salvo_method_choices());
  tools::check_trials(engagement, arguments.trials, {arguments.file, 0, "--trials"});
  tools::TrialCaptain captain;
  if (arguments.captain)
    captain = chosen("--trial-captain", *arguments.captain, tools::trial_captain_choices());
  std::optional<io::OutputFile> picture;
  if (arguments.plot) picture.emplace(*arguments.plot);

  const tools::Salvo salvo = tools::make_salvo(engagement);
  io::Value report = tools::salvo_report(engagement, salvo);
  std::string text = tools::salvo_text(engagement, salvo);
  if (arguments.trials > 0) {
    const auto results = tools::run_trials(engagement, arguments.trials, captain);
    report.set("trials", tools::trials_report(results));
    text += tools::trials_text(results, arguments.trials);
  }
  if (picture) picture->write(tools::salvo_svg(engagement, salvo));
  print_and_commit(arguments.json ? io::to_json(report) + "\n" : text, {&picture});
}

const bool salvo_added = add_command(45, [](CLI::App& program) {
  const auto arguments = std::make_shared<SalvoArguments>();
  CLI::App* salvo = program.add_subcommand("salvo", "Plan a torpedo salvo, and optionally simulate it");
  salvo->add_option("file", arguments->file, "Battle file, in TOML or JSON")->required();
  salvo->add_option("--method", arguments->method,
                    "Planning method, coverage or sectors; overrides the file");
  CLI::Option* trials =
      salvo->add_option("--trials", arguments->trials, "Simulate each method this many times")
          ->type_name("N")
          ->check(CLI::Range(1, 1'000'000));
  salvo
      ->add_option("--trial-captain", arguments->captain,
                   "How the targets steer in the trials: evasive, steady, zigzag, combing or expert")
      ->needs(trials);
  salvo->add_option("--plot", arguments->plot, "Draw the ships, sectors and tracks")->type_name("OUT.svg");
  salvo->add_flag("--json", arguments->json, "Print one JSON object instead of tables");
  salvo->footer(
      "Examples:\n"
      "  skua salvo scenarios/salvo/crossfire.toml --plot crossfire.svg\n"
      "  skua salvo scenarios/salvo/crossfire.toml --trials 5000 --trial-captain combing");
  salvo->callback([arguments] { show_salvo(*arguments); });
});

}  // namespace
}  // namespace skua::cli
