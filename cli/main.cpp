#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <map>
#include <sstream>

#include "cli/command.h"
#include "io/text/error.h"
#include "io/text/output_file.h"
#include "io/text/words.h"

namespace skua::cli {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_usage = 2;

std::multimap<int, CommandSetup>& commands() {
  static std::multimap<int, CommandSetup> all;
  return all;
}

/// Deletes unfinished outputs, and then lets the signal end the process as usual.
void stop_cleanly(int signal) {
  io::remove_temporary_files();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// An error message for the first unknown argument, with a suggestion. Empty if there is none.
std::string unknown_argument(const CLI::App& program) {
  const CLI::App& command = program.get_subcommands().empty() ? program : *program.get_subcommands()[0];
  if (command.remaining().empty()) return "";
  const std::string word = command.remaining()[0];
  std::vector<std::string> known;
  for (const CLI::App* each : command.get_subcommands({})) known.push_back(each->get_name());
  for (const CLI::Option* option : command.get_options()) {
    if (option->nonpositional()) known.push_back(option->get_name());
  }
  return io::in_quotes(word) + " is not known" + io::suggestion(word, known);
}

int run_program(int argc, char** argv) {
  CLI::App program("Skua: aiming, homing and flying for games.", "skua");
  program.set_version_flag("--version", SKUA_VERSION);
  program.require_subcommand(1);
  for (const auto& [rank, setup] : commands()) setup(program);
  program.footer(
      "Examples:\n"
      "  skua demo\n"
      "  skua run scenarios/duel.toml --plot duel.svg\n"
      "  skua run --help");
  try {
    program.parse(argc, argv);
  } catch (const CLI::Success& request) {
    std::ostringstream help;
    program.exit(request, help);
    print(help.str());
  } catch (const CLI::ParseError& error) {
    const std::string unknown = unknown_argument(program);
    const std::string message =
        argc == 1 ? program.help() : "skua: " + (unknown.empty() ? io::printable(error.what()) : unknown);
    std::fprintf(stderr, "%s\n", message.c_str());
    return exit_usage;
  }
  return 0;
}

}  // namespace

bool add_command(int rank, CommandSetup setup) {
  commands().emplace(rank, setup);
  return true;
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw io::Error({"standard output"}, std::string("cannot be written: ") + std::strerror(errno));
  }
}

void check_outputs(const std::string& input, std::initializer_list<std::optional<std::string>> outputs) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const auto canonical_path = [&](const std::string& file) {
    return fs::weakly_canonical(fs::absolute(file, ignored), ignored);
  };
  std::map<fs::path, const char*> taken{{canonical_path(input), "is the input"}};
  for (const auto& output : outputs) {
    if (!output || fs::is_other(*output, ignored) || canonical_path(*output).empty()) continue;
    const auto [earlier, is_new] = taken.emplace(canonical_path(*output), "is given for two outputs");
    if (!is_new) throw io::Error({*output}, std::string(earlier->second) + "; choose another name");
  }
}

void print_and_commit(std::string_view text, std::initializer_list<std::optional<io::OutputFile>*> outputs) {
  for (auto* output : outputs) {
    if (*output) (*output)->close();
  }
  print(text);
  for (auto* output : outputs) {
    if (*output) (*output)->commit();
  }
}

}  // namespace skua::cli

int main(int argc, char** argv) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU}) {
    if (std::signal(signal, skua::cli::stop_cleanly) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  // A file that outgrows its quota then fails like one on a full disk, with a message.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return skua::cli::run_program(argc, argv);
  } catch (const std::bad_alloc&) {
    std::fputs("skua: out of memory\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "skua: %s\n", error.what());
  }
  return skua::cli::exit_failure;
}
