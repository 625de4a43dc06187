// Runs the kernel over a batch's rows, `lane_count` at a time. Included once inside each SIMD width's
// namespace.

using homing_detail::BatchJob;

SKUA_INLINE Chase load_chase(const BatchJob& job, int32_t row) {
  const HomingInputs& in = job.in;
  return make_chase(
      {load_offsets(in.target_position, in.position, row), load_vectors(in.heading, row),
       load_numbers(in.speed, row), load_numbers(in.turn_rate, row), load_vectors(in.velocity, row),
       load_vectors(in.angular_velocity, row), load_vectors(in.target_velocity, row),
       load_numbers(in.target_radius, row), load_vectors(in.target_half_axis, row)},
      job.params);
}

/// A memory with another tag is loaded as a fresh one.
SKUA_INLINE void load_states(const BatchJob& job, int32_t row, int32_t quads, LaneTable<HomingState>& state) {
  const char* first = reinterpret_cast<const char*>(job.memories + row);
  for (int32_t i = 0; i < quads * 4; i += 4) {
    load_fields(first + i * sizeof(float), sizeof(HomingMemory), state.wide[i], state.wide[i + 1],
                state.wide[i + 2], state.wide[i + 3]);
  }
  const float tag = tag_of(job.params.settings.law);
  const MaskW fresh = !(state.record.tag == tag);
  if (!any(fresh)) return;
  for (int32_t i = 0; i < quads * 4; ++i) state.wide[i] = select(fresh, 0.0F, state.wide[i]);
  state.record.tag = tag;
}

SKUA_INLINE void prefetch_states(const HomingMemory* memories) {
  constexpr std::size_t last_word = (state_quads * 4 * sizeof(float) - 1) / sizeof(uint64_t);
  for (int32_t lane = 0; lane < lane_count; ++lane) {
    __builtin_prefetch(memories[lane].opaque, 1);
    __builtin_prefetch(memories[lane].opaque + last_word / 3, 1);
    __builtin_prefetch(memories[lane].opaque + 2 * last_word / 3, 1);
    __builtin_prefetch(memories[lane].opaque + last_word, 1);
  }
}

/// An invalid lane is reset. A step of no time leaves the memories as they were.
SKUA_INLINE void store_states(LaneTable<HomingState>& state, MaskW invalid, const BatchJob& job, int32_t row,
                              int32_t quads) {
  if (!(job.params.dt > 0)) return;
  if (any(invalid)) {
    for (int32_t i = 0; i < quads * 4; ++i) state.wide[i] = select(invalid, 0.0F, state.wide[i]);
  }
  char* first = reinterpret_cast<char*>(job.memories + row);
  for (int32_t i = 0; i < quads * 4; i += 4) {
    store_fields(first + i * sizeof(float), sizeof(HomingMemory), state.wide[i], state.wide[i + 1],
                 state.wide[i + 2], state.wide[i + 3]);
  }
}

SKUA_INLINE void store_aim_points(Vec3W aim, MaskW invalid, const BatchJob& job, int32_t row) {
  const Column& positions = job.in.position;
  const Column& points = job.out.aim_point;
  if (points.data == nullptr) return;
  if (cells::is_float(positions) && cells::is_float(points)) {
    store_vectors(select(invalid, zero_vector(), load_vectors(positions, row) + aim), points, row);
    return;
  }
  const LaneArray axes[] = {LaneArray(aim.x), LaneArray(aim.y), LaneArray(aim.z)};
  const uint32_t invalid_bits = bits_of(invalid);
  for (int32_t i = 0; i < lane_count; ++i) {
    for (int axis = 0; axis < 3; ++axis) {
      const double point = cells::read(positions, row + i, axis) + axes[axis].lanes[i];
      cells::write(points, row + i, (invalid_bits >> i & 1U) != 0 ? 0 : point, axis);
    }
  }
}

/// Returns the invalid lanes.
SKUA_INLINE MaskW store_motion(const Motion& motion, const Chase& chase, const BatchJob& job, int32_t row) {
  const HomingOutputs& out = job.out;
  const Params& params = job.params;
  const MaskW invalid = is_invalid(motion);
  store_numbers(motion.status, out.status, row);
  store_vectors(motion.heading, out.heading, row);
  if (out.speed.data != nullptr) store_numbers(speed_of(motion, chase), out.speed, row);
  if (out.displacement.data != nullptr)
    store_vectors(displacement_of(motion, chase, params), out.displacement, row);
  if (out.angular_velocity.data != nullptr)
    store_vectors(angular_velocity_of(motion, chase), out.angular_velocity, row);
  if (out.angular_acceleration.data != nullptr) {
    store_vectors(angular_acceleration_of(motion, chase, params), out.angular_acceleration, row);
  }
  if (out.acceleration.data != nullptr)
    store_vectors(acceleration_of(motion, chase, params), out.acceleration, row);
  store_aim_points(motion.aim, invalid, job, row);
  store_numbers(motion.time_to_go, out.time_to_go, row);
  return invalid;
}

/// Few rows need a search in any one tick, and a search costs the same for one lane as for all. So those rows
/// are queued until they fill the lanes, and their outputs are then written a second time.
struct SearchQueue {
  LaneTable<Chase> chases;
  LaneTable<HomingState> states;
  int32_t rows[lane_count];
  int32_t count = 0;
};

SKUA_INLINE Vec3 vector_in(const LaneTable<Vec3W>& table, int32_t lane) {
  return {table.fields[0][lane], table.fields[1][lane], table.fields[2][lane]};
}

inline void search_queued(SearchQueue& queue, BatchJob& job) {
  assert(queue.count > 0 && queue.count <= lane_count);
  // Unused lanes repeat the first, so that they neither hold garbage nor prolong the search.
  for (int32_t spare = queue.count; spare < lane_count; ++spare) {
    queue.chases.copy_lane(spare, queue.chases, 0);
    queue.states.copy_lane(spare, queue.states, 0);
  }
  const Chase& chase = queue.chases.record;
  const Params& params = job.params;
  const Motion motion = apply_limits(chase, search_and_command(chase, queue.states.record, params), params);
  record_command(chase, motion, queue.states.record.response, params);
  const LaneArray status(motion.status);
  const LaneArray speed(speed_of(motion, chase));
  const LaneArray time_to_go(motion.time_to_go);
  const LaneTable<Vec3W> heading{motion.heading};
  const LaneTable<Vec3W> displacement{displacement_of(motion, chase, params)};
  const LaneTable<Vec3W> angular_velocity{angular_velocity_of(motion, chase)};
  const LaneTable<Vec3W> angular_acceleration{angular_acceleration_of(motion, chase, params)};
  const LaneTable<Vec3W> acceleration{acceleration_of(motion, chase, params)};
  const LaneTable<Vec3W> aim{motion.aim};
  for (int32_t lane = 0; lane < queue.count; ++lane) {
    using skua::operator+;
    const int32_t row = queue.rows[lane];
    const bool invalid = status.lanes[lane] == status_invalid;
    const bool aims = !invalid && job.out.aim_point.data != nullptr;
    job.write_row(row,
                  {static_cast<Status>(static_cast<int32_t>(status.lanes[lane])), vector_in(heading, lane),
                   speed.lanes[lane], vector_in(displacement, lane), vector_in(angular_velocity, lane),
                   vector_in(angular_acceleration, lane), vector_in(acceleration, lane),
                   aims ? cells::read_vector(job.in.position, row) + vector_in(aim, lane) : Vec3{},
                   time_to_go.lanes[lane]});
    float fields[LaneTable<HomingState>::field_count];
    for (std::size_t i = 0; i < LaneTable<HomingState>::field_count; ++i)
      fields[i] = invalid ? 0 : queue.states.fields[i][lane];
    if (job.params.dt > 0) std::memcpy(static_cast<void*>(job.memories + row), fields, sizeof fields);
  }
  queue.count = 0;
}

inline void steer_automatic_rows(BatchJob& job, int32_t begin, int32_t end) {
  SearchQueue queue;
  LaneTable<Chase> chase;
  LaneTable<HomingState> state;
  for (int32_t row = begin; row < end; row += lane_count) {
    chase.record = load_chase(job, row);
    load_states(job, row, state_quads, state);
    if (row + lane_count < end) prefetch_states(job.memories + row + lane_count);
    AutomaticResult result = automatic_command(chase.record, state.record, job.params);
    // Missiles that are launched together fill the lanes by themselves, and need no queue.
    if (!any(!result.needs_search))
      result = {search_and_command(chase.record, state.record, job.params), !result.needs_search};
    const Motion motion = apply_limits(chase.record, result.command, job.params);
    record_command(chase.record, motion, state.record.response, job.params);
    const MaskW invalid = store_motion(motion, chase.record, job, row);
    job.any_invalid = job.any_invalid || any(invalid && !result.needs_search);
    store_states(state, invalid && !result.needs_search, job, row, state_quads);
    for (uint32_t lanes = bits_of(result.needs_search); lanes != 0; lanes &= lanes - 1) {
      const int32_t lane = __builtin_ctz(lanes);
      queue.chases.copy_lane(queue.count, chase, lane);
      queue.states.copy_lane(queue.count, state, lane);
      queue.rows[queue.count++] = row + lane;
      if (queue.count == lane_count) search_queued(queue, job);
    }
  }
  if (queue.count > 0) search_queued(queue, job);
}

inline void steer_classic_rows(BatchJob& job, int32_t begin, int32_t end) {
  constexpr int32_t quads = intercept_law_quads;
  const bool has_state = job.params.settings.law == HomingLaw::intercept;
  LaneTable<HomingState> state;
  for (FloatW& field : state.wide) field = 0.0F;
  for (int32_t row = begin; row < end; row += lane_count) {
    const Chase chase = load_chase(job, row);
    if (has_state) load_states(job, row, quads, state);
    const TurnCommand command = classic_command(chase, state.record, job.params);
    const MaskW invalid = store_motion(apply_limits(chase, command, job.params), chase, job, row);
    job.any_invalid = job.any_invalid || any(invalid);
    if (has_state) store_states(state, invalid, job, row, quads);
  }
}

/// Steers rows from `begin` in whole groups of `lane_count`, and returns the first row that is left over.
int32_t steer_rows(BatchJob& job, int32_t begin, int32_t count) {
  const int32_t end = count - (count - begin) % lane_count;
  if (job.params.settings.law == HomingLaw::automatic) {
    steer_automatic_rows(job, begin, end);
  } else {
    steer_classic_rows(job, begin, end);
  }
  return end;
}
