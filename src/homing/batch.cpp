// home_batch: as many rows as fill SIMD vectors go through batch_simd.inc, and the rest are single calls.
#include "homing/batch_job.h"
#include "lanes/cells.h"

namespace skua {
namespace homing_detail {

void BatchJob::write_row(int32_t row, const Steer& steer) {
  any_invalid = any_invalid || steer.status == Status::invalid;
  cells::write(out.status, row, static_cast<double>(steer.status));
  cells::write(out.heading, row, steer.heading);
  cells::write(out.speed, row, steer.speed);
  cells::write(out.displacement, row, steer.displacement);
  cells::write(out.angular_velocity, row, steer.angular_velocity);
  cells::write(out.angular_acceleration, row, steer.angular_acceleration);
  cells::write(out.acceleration, row, steer.acceleration);
  cells::write(out.aim_point, row, steer.aim_point);
  cells::write(out.time_to_go, row, steer.time_to_go);
}

inline bool is_valid_batch(const HomingInputs& in, const HomingOutputs& out) {
  const auto present = [](const auto&... columns) { return ((columns.data != nullptr) && ...); };
  return present(in.position, in.heading, in.speed, in.turn_rate, in.target_position) &&
         cells::are_valid_columns(in.position, in.heading, in.speed, in.turn_rate, in.velocity,
                                  in.angular_velocity, in.target_position, in.target_velocity,
                                  in.target_radius, in.target_half_axis) &&
         cells::are_valid_columns(out.status, out.heading, out.speed, out.displacement, out.angular_velocity,
                                  out.angular_acceleration, out.acceleration, out.aim_point, out.time_to_go);
}

}  // namespace homing_detail

Status home_batch(const HomingInputs& inputs, const HomingOutputs& outputs, HomingMemory* memories,
                  int32_t memory_count, double dt, const HomingSettings& settings) {
  using cells::read;
  using cells::read_vector;
  if (memory_count == 0) return Status::ok;
  if (memory_count < 0 || memories == nullptr || !homing_detail::is_valid_batch(inputs, outputs))
    return Status::invalid;
  homing_detail::BatchJob job{inputs, outputs, memories, {settings, dt}};
  for (int32_t row = steer_simd_rows(job, memory_count, inputs.max_lanes); row < memory_count; ++row) {
    const Chaser chaser{read_vector(inputs.position, row), read_vector(inputs.heading, row),
                        read(inputs.speed, row),           read(inputs.turn_rate, row),
                        read_vector(inputs.velocity, row), read_vector(inputs.angular_velocity, row)};
    const HomingTarget target{read_vector(inputs.target_position, row),
                              read_vector(inputs.target_velocity, row), read(inputs.target_radius, row),
                              read_vector(inputs.target_half_axis, row)};
    job.write_row(row, home(chaser, target, memories[row], dt, settings));
  }
  return job.any_invalid ? Status::invalid : Status::ok;
}

}  // namespace skua
