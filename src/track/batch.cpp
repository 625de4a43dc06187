// track_batch: single calls over a game's columns. Each target takes its own branches, so SIMD would gain
// little.
#include "lanes/cells.h"
#include "math/validate.h"
#include "skua/track.h"

namespace skua {

Status track_batch(const TrackInputs& inputs, const TrackOutputs& outputs, TrackMemory* memories,
                   int32_t memory_count, double dt, const TrackSettings& settings) {
  if (memory_count == 0) return Status::ok;
  if (!is_valid_array(memories, memory_count) || inputs.position.data == nullptr ||
      !cells::are_valid_columns(inputs.position, inputs.velocity, inputs.age, outputs.status,
                                outputs.restarted, outputs.position, outputs.velocity, outputs.acceleration,
                                outputs.position_error, outputs.velocity_error)) {
    return Status::invalid;
  }
  Status status = Status::ok;
  for (int32_t row = 0; row < memory_count; ++row) {
    const Sighting sighting{cells::read_vector(inputs.position, row),
                            cells::read_vector(inputs.velocity, row), cells::read(inputs.age, row),
                            inputs.velocity.data == nullptr};
    const Track estimate = track(sighting, memories[row], dt, settings);
    if (estimate.status == Status::invalid) status = Status::invalid;
    cells::write(outputs.status, row, static_cast<double>(estimate.status));
    cells::write(outputs.restarted, row, estimate.restarted ? 1.0 : 0.0);
    cells::write(outputs.position, row, estimate.position);
    cells::write(outputs.velocity, row, estimate.velocity);
    cells::write(outputs.acceleration, row, estimate.acceleration);
    cells::write(outputs.position_error, row, estimate.position_error);
    cells::write(outputs.velocity_error, row, estimate.velocity_error);
  }
  return status;
}

}  // namespace skua
