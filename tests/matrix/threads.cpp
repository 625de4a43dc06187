// Every workload and every public function on several threads at once, each on its own state, for
// ThreadSanitizer to watch.
#include <array>
#include <cstdio>
#include <thread>

#include "tests/calls/trial.h"
#include "tests/determinism/workload.h"

namespace skua::test {
namespace {

void call_every_function(Hash& hash) {
  for (const auto functions : {calls::cpp_functions(), calls::c_functions()}) {
    for (const calls::Function* function : functions) {
      for (uint64_t seed = 0; seed < 3; ++seed) {
        const calls::Trial trial(*function, seed);
        for (const double number : trial.usual().numbers) hash.add(number);
      }
    }
  }
}

const bool functions_added = add_workload("every function", call_every_function);

}  // namespace
}  // namespace skua::test

int main() {
  int differing = 0;
  for (const auto& [topic, workload] : skua::test::workloads()) {
    std::array<skua::test::Hash, 3> hashes;
    std::thread first(workload, std::ref(hashes[0]));
    std::thread second(workload, std::ref(hashes[1]));
    first.join();
    second.join();
    workload(hashes[2]);
    const bool alike = hashes[0].value() == hashes[2].value() && hashes[1].value() == hashes[2].value();
    std::printf("%s: %s\n", topic.c_str(), alike ? "the same as on one thread" : "DIFFERENT");
    differing += alike ? 0 : 1;
  }
  return differing;
}
