#include "tools/solve.h"

#include <cerrno>
#include <cstring>

#include "cli/command.h"
#include "io/text/line_reader.h"
#include "io/text/words.h"

namespace skua::cli {
namespace {

void answer_requests() {
  io::LineReader lines(stdin);
  for (;;) {
    io::Value reply;
    try {
      const std::optional<std::string> line = lines.next();
      if (!line) break;
      if (io::trimmed(*line).empty()) continue;
      reply = tools::solve(*line);
    } catch (const io::Error& error) {
      reply = tools::invalid_reply(error.what());
    }
    print(io::to_json(reply) + "\n");
  }
  if (std::ferror(stdin) != 0)
    throw io::Error({"standard input"}, std::string("cannot be read: ") + std::strerror(errno));
}

const bool solve_added = add_command(50, [](CLI::App& program) {
  program
      .add_subcommand("solve",
                      "Read JSON requests from standard input, one per line, and print a reply to each")
      ->footer(
          "Each request has an \"op\": aim, curve, allocate, ship, transfer, coast, salvo or "
          "comb.\n\nExample:\n"
          R"(  echo '{"op": "aim", "speed": 100, "target": {"position": [100, 0], "velocity": [0, 30]}}' | skua solve)")
      ->callback(answer_requests);
});

}  // namespace
}  // namespace skua::cli
