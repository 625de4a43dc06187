#include "tools/solve.h"

#include <stdexcept>

namespace skua::tools {
namespace {

io::Choices<Operation>& operations() {
  static io::Choices<Operation> all;
  return all;
}

}  // namespace

bool add_operation(const char* name, Operation operation) {
  operations().emplace_back(name, operation);
  return true;
}

io::Value invalid_reply(const std::string& error) {
  return io::Value::table({{"status", Status::invalid}, {"error", error}});
}

io::Value solve(std::string_view request) {
  io::Value document;
  io::Value reply;
  try {
    document = io::parse_json(request, "");
    io::Table keys(document, "");
    keys.has("id");  // Marks the key as known.
    reply = keys.choice("op", operations())(keys);
    keys.finish();
  } catch (const io::Error& error) {
    reply = invalid_reply(error.what());
  } catch (const std::length_error& error) {
    reply = invalid_reply(error.what());
  }
  if (const io::Value* id = document.find("id")) reply.set("id", *id);
  return reply;
}

}  // namespace skua::tools
