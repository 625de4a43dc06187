// What the page's operations share. Each file adds its own to those of `skua solve`.
#pragma once

#include "io/salvo/engagement.h"
#include "sim/scenario.h"
#include "tools/solve.h"

namespace skua::playground {

io::Value ok_reply(std::initializer_list<std::pair<std::string, io::Value>> entries = {});

/// Read a request's `text`, with errors that name its lines.
sim::Scenario scenario_in(io::Table& request);
io::Engagement engagement_in(io::Table& request);

/// -1 for no body.
io::Value index_value(sim::BodyIndex index);

}  // namespace skua::playground
