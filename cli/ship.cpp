#include "tools/ship.h"

#include <memory>
#include <optional>

#include "cli/command.h"
#include "io/ships/layout.h"
#include "io/text/output_file.h"

namespace skua::cli {
namespace {

struct ShipArguments {
  std::string file;
  bool json = false;
  std::optional<std::string> plot;
};

void show_ship(const ShipArguments& arguments) {
  check_outputs(arguments.file, {arguments.plot});
  const sim::Hull hull = io::load_hull(arguments.file);
  std::optional<io::OutputFile> picture;
  if (arguments.plot) picture.emplace(*arguments.plot).write(tools::ship_svg(hull));
  print_and_commit(arguments.json ? io::to_json(tools::ship_report(hull)) + "\n" : tools::ship_table(hull),
                   {&picture});
}

const bool ship_added = add_command(60, [](CLI::App& program) {
  const auto arguments = std::make_shared<ShipArguments>();
  CLI::App* ship =
      program.add_subcommand("ship", "Show the forces and torques that a thruster layout can produce");
  ship->add_option("file", arguments->file, "Layout file, in TOML or JSON")->required();
  ship->add_flag("--json", arguments->json, "Print one JSON object instead of a table");
  ship->add_option("--plot", arguments->plot, "Draw the thrusters and the forces that they can produce")
      ->type_name("OUT.svg");
  ship->footer(
      "Examples:\n"
      "  skua ship scenarios/layouts/lopsided.toml\n"
      "  skua ship scenarios/layouts/lopsided.toml --plot lopsided.svg");
  ship->callback([arguments] { show_ship(*arguments); });
});

}  // namespace
}  // namespace skua::cli
