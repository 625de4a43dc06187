// The interface between the page and the tools: JSON in and out, and the operations on a scenario's text.
#include "playground/engine/engine.h"

#include <emscripten.h>

#include "io/scenario/scenario.h"
#include "io/text/text_file.h"
#include "tools/editing/editing.h"

namespace skua::playground {
namespace {

const std::string scenario_name = "scenario";
std::string reply_text;

io::Value document_in(io::Table& request) { return io::parse_document(request.text("text"), scenario_name); }

io::Value parse(io::Table& request) { return ok_reply({{"document", document_in(request)}}); }

io::Value rewrite(io::Table& request) {
  const io::Value* given = request.find("document");
  if (given == nullptr) request.fail("document", "is missing");
  io::Value document = *given;
  if (auto files = request.optional_table("files")) {
    tools::Attachments attachments;
    for (const std::string& name : files->value().keys) attachments[name] = files->text(name);
    tools::embed_files(document, scenario_name, attachments);
  }
  return ok_reply({{"text", tools::rewrite(request.text("text"), document)}});
}

io::Value check_scenario(io::Table& request) {
  scenario_in(request);
  return ok_reply();
}

io::Value check_salvo(io::Table& request) {
  const SalvoClock clock = salvo_clock(engagement_in(request).battle());
  return ok_reply({{"steps", clock.step_count}, {"step", clock.dt}});
}

const bool text_operations_added =
    tools::add_operation("parse", parse) && tools::add_operation("rewrite", rewrite) &&
    tools::add_operation("check", check_scenario) && tools::add_operation("check_salvo", check_salvo);

}  // namespace

io::Value ok_reply(std::initializer_list<std::pair<std::string, io::Value>> entries) {
  io::Value reply = io::Value::table(entries);
  reply.set("status", Status::ok);
  return reply;
}

sim::Scenario scenario_in(io::Table& request) {
  return io::read_scenario(document_in(request), scenario_name);
}

io::Engagement engagement_in(io::Table& request) {
  const io::Value document = document_in(request);
  io::Table root(document, scenario_name);
  io::check_version(root);
  io::Engagement engagement = io::read_engagement(root);
  root.finish();
  return engagement;
}

io::Value index_value(sim::BodyIndex index) {
  return index == sim::no_body ? io::Value(-1) : io::Value(index);
}

}  // namespace skua::playground

extern "C" {

/// The text that these return lasts until the next call.
EMSCRIPTEN_KEEPALIVE const char* engine_ask(const char* request) {
  using namespace skua;
  return (playground::reply_text = io::to_json(tools::solve(request))).c_str();
}

EMSCRIPTEN_KEEPALIVE const char* engine_decode(const char* bytes, std::size_t size) {
  using namespace skua;
  io::Value reply;
  try {
    reply = playground::ok_reply({{"text", io::decode_text({bytes, size}, "")}});
  } catch (const io::Error& error) {
    reply = tools::invalid_reply(error.what());
  }
  return (playground::reply_text = io::to_json(reply)).c_str();
}
}
