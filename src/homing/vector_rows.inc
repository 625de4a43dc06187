// A batch on whole vectors. Included once inside each vector width's namespace.

using homing_detail::BatchJob;

SKUA_INLINE Chase load_chase(const BatchJob& job, int32_t row) {
  const HomingInputs& in = job.in;
  return chase_of(
      {load_offsets(in.target_position, in.position, row), load_vectors(in.heading, row),
       load_numbers(in.speed, row), load_numbers(in.turn_rate, row), load_vectors(in.velocity, row),
       load_vectors(in.angular_velocity, row), load_vectors(in.target_velocity, row),
       load_numbers(in.target_radius, row), load_vectors(in.target_half_axis, row)},
      job.rules);
}

SKUA_INLINE void load_mind(const BatchJob& job, int32_t row, int32_t quads, Table<Mind>& mind) {
  const char* first = reinterpret_cast<const char*>(job.memories + row);
  for (int32_t i = 0; i < quads * 4; i += 4) {
    load_fields(first + i * sizeof(float), sizeof(HomingMemory), mind.reals[i], mind.reals[i + 1],
                mind.reals[i + 2], mind.reals[i + 3]);
  }
  const float tag = tag_of(job.rules.settings.law);
  const Mask fresh = !(mind.record.tag == tag);
  if (!any(fresh)) return;
  for (int32_t i = 0; i < quads * 4; ++i) mind.reals[i] = select(fresh, 0.0F, mind.reals[i]);
  mind.record.tag = tag;
}

SKUA_INLINE void prefetch_minds(const HomingMemory* memories) {
  constexpr std::size_t last_word = (mind_quads * 4 * sizeof(float) - 1) / sizeof(uint64_t);
  for (int32_t lane = 0; lane < lane_count; ++lane) {
    __builtin_prefetch(memories[lane].opaque, 1);
    __builtin_prefetch(memories[lane].opaque + last_word / 2, 1);
    __builtin_prefetch(memories[lane].opaque + last_word, 1);
  }
}

SKUA_INLINE void store_mind(Table<Mind>& mind, Mask failed, const BatchJob& job, int32_t row, int32_t quads) {
  if (!(job.rules.dt > 0)) return;
  if (any(failed)) {
    for (int32_t i = 0; i < quads * 4; ++i) mind.reals[i] = select(failed, 0.0F, mind.reals[i]);
  }
  char* first = reinterpret_cast<char*>(job.memories + row);
  for (int32_t i = 0; i < quads * 4; i += 4) {
    store_fields(first + i * sizeof(float), sizeof(HomingMemory), mind.reals[i], mind.reals[i + 1],
                 mind.reals[i + 2], mind.reals[i + 3]);
  }
}

SKUA_INLINE void store_aim_points(Lanes3 aim, Mask failed, const BatchJob& job, int32_t row) {
  const Column& positions = job.in.position;
  const Column& points = job.out.aim_point;
  if (points.data == nullptr) return;
  if (cells::is_float(positions) && cells::is_float(points)) {
    store_vectors(select(failed, zero_vector(), load_vectors(positions, row) + aim), points, row);
    return;
  }
  const Spread axes[] = {Spread(aim.x), Spread(aim.y), Spread(aim.z)};
  const uint32_t failures = bits_of(failed);
  for (int32_t i = 0; i < lane_count; ++i) {
    for (int axis = 0; axis < 3; ++axis) {
      const double point = cells::read(positions, row + i, axis) + axes[axis].lanes[i];
      cells::write(points, row + i, (failures >> i & 1U) != 0 ? 0 : point, axis);
    }
  }
}

/// Returns the lanes that failed.
SKUA_INLINE Mask store_command(const Command& command, const Chase& chase, const BatchJob& job, int32_t row) {
  const HomingOutputs& out = job.out;
  const Rules& rules = job.rules;
  const Mask failed = has_failed(command);
  store_numbers(command.status, out.status, row);
  store_vectors(command.heading, out.heading, row);
  if (out.speed.data != nullptr) store_numbers(speed_of(command, chase), out.speed, row);
  if (out.displacement.data != nullptr)
    store_vectors(displacement_of(command, chase, rules), out.displacement, row);
  if (out.angular_velocity.data != nullptr) store_vectors(spin_of(command, chase), out.angular_velocity, row);
  if (out.angular_acceleration.data != nullptr) {
    store_vectors(spin_change_of(command, chase, rules), out.angular_acceleration, row);
  }
  if (out.acceleration.data != nullptr)
    store_vectors(acceleration_of(command, chase, rules), out.acceleration, row);
  store_aim_points(command.aim, failed, job, row);
  store_numbers(command.time_to_go, out.time_to_go, row);
  return failed;
}

/// Gathers the few lanes that need a search until they fill the vectors, and then answers them afresh.
struct SearchQueue {
  Table<Chase> chases;
  Table<Mind> minds;
  int32_t rows[lane_count];
  int32_t count = 0;
};

SKUA_INLINE Vec3 vector_in(const Table<Lanes3>& table, int32_t lane) {
  return {table.fields[0][lane], table.fields[1][lane], table.fields[2][lane]};
}

inline void search_queued(SearchQueue& queue, BatchJob& job) {
  for (int32_t spare = queue.count; spare < lane_count; ++spare) {
    queue.chases.copy_lane(spare, queue.chases, 0);
    queue.minds.copy_lane(spare, queue.minds, 0);
  }
  const Chase& chase = queue.chases.record;
  const Rules& rules = job.rules;
  const Command command = command_for(chase, searched_wish(chase, queue.minds.record, rules), rules);
  const Spread status(command.status);
  const Spread speed(speed_of(command, chase));
  const Spread time_to_go(command.time_to_go);
  const Table<Lanes3> heading{command.heading};
  const Table<Lanes3> displacement{displacement_of(command, chase, rules)};
  const Table<Lanes3> spin{spin_of(command, chase)};
  const Table<Lanes3> spin_change{spin_change_of(command, chase, rules)};
  const Table<Lanes3> acceleration{acceleration_of(command, chase, rules)};
  const Table<Lanes3> aim{command.aim};
  for (int32_t lane = 0; lane < queue.count; ++lane) {
    using skua::operator+;
    const int32_t row = queue.rows[lane];
    const bool failed = status.lanes[lane] == status_invalid;
    const bool aims = !failed && job.out.aim_point.data != nullptr;
    job.write_row(row, {static_cast<Status>(static_cast<int32_t>(status.lanes[lane])),
                        vector_in(heading, lane), speed.lanes[lane], vector_in(displacement, lane),
                        vector_in(spin, lane), vector_in(spin_change, lane), vector_in(acceleration, lane),
                        aims ? cells::read_vector(job.in.position, row) + vector_in(aim, lane) : Vec3{},
                        time_to_go.lanes[lane]});
    float fields[Table<Mind>::field_count];
    for (std::size_t i = 0; i < Table<Mind>::field_count; ++i)
      fields[i] = failed ? 0 : queue.minds.fields[i][lane];
    if (job.rules.dt > 0) std::memcpy(static_cast<void*>(job.memories + row), fields, sizeof fields);
  }
  queue.count = 0;
}

inline void steer_automatic_rows(BatchJob& job, int32_t begin, int32_t end) {
  SearchQueue queue;
  Table<Chase> chase;
  Table<Mind> mind;
  for (int32_t row = begin; row < end; row += lane_count) {
    chase.record = load_chase(job, row);
    load_mind(job, row, mind_quads, mind);
    if (row + lane_count < end) prefetch_minds(job.memories + row + lane_count);
    const Tracked tracked = automatic_wish(chase.record, mind.record, job.rules);
    const Mask failed =
        store_command(command_for(chase.record, tracked.wish, job.rules), chase.record, job, row);
    job.any_invalid = job.any_invalid || any(failed && !tracked.needs_search);
    store_mind(mind, failed && !tracked.needs_search, job, row, mind_quads);
    for (uint32_t lanes = bits_of(tracked.needs_search); lanes != 0; lanes &= lanes - 1) {
      const int32_t lane = __builtin_ctz(lanes);
      queue.chases.copy_lane(queue.count, chase, lane);
      queue.minds.copy_lane(queue.count, mind, lane);
      queue.rows[queue.count++] = row + lane;
      if (queue.count == lane_count) search_queued(queue, job);
    }
  }
  if (queue.count > 0) search_queued(queue, job);
}

inline void steer_classic_rows(BatchJob& job, int32_t begin, int32_t end) {
  constexpr int32_t quads = quads_used(HomingLaw::intercept);
  const bool remembers = job.rules.settings.law == HomingLaw::intercept;
  Table<Mind> mind;
  for (Real& field : mind.reals) field = 0.0F;
  for (int32_t row = begin; row < end; row += lane_count) {
    const Chase chase = load_chase(job, row);
    if (remembers) load_mind(job, row, quads, mind);
    const Wish wish = classic_wish(chase, mind.record, job.rules);
    const Mask failed = store_command(command_for(chase, wish, job.rules), chase, job, row);
    job.any_invalid = job.any_invalid || any(failed);
    if (remembers) store_mind(mind, failed, job, row, quads);
  }
}

/// Returns the first row left over.
int32_t steer_rows(BatchJob& job, int32_t begin, int32_t count) {
  const int32_t end = count - (count - begin) % lane_count;
  if (job.rules.settings.law == HomingLaw::automatic) {
    steer_automatic_rows(job, begin, end);
  } else {
    steer_classic_rows(job, begin, end);
  }
  return end;
}
