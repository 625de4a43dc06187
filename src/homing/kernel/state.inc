// What a HomingMemory holds. All zeros is fresh. A batch loads and stores it in groups of four floats, called
// quads; the blank lines below mark them.

/// The target's recent motion, filtered by estimator.inc.
struct TargetEstimate {
  Vec3W turn;  ///< The angular velocity of its course now. `intercept` keeps an acceleration here.
  FloatW time_since_update;  ///< Since its velocity last changed. `intercept` sets 1 once it has seen one.

  Vec3W mean_turn;
  FloatW age;  ///< Seconds for which it has been watched.

  Vec3W leg_turn;  ///< Axis times the angle turned in this leg, that is, since its turn last reversed.
  FloatW leg_time;

  FloatW last_leg_time;  ///< Negated if that leg was too short or too skew to be part of a weave.
  FloatW last_leg_rate;  ///< Its mean turn rate. Negated if it lasted as long as the leg before it.
  FloatW acceleration;   ///< Along its course, now.
  FloatW mean_acceleration;

  FloatW turn_variance;  ///< Mean square of turn - mean_turn.
  FloatW turn_mean_square;
  FloatW acceleration_variance;  ///< Mean square of acceleration - mean_acceleration.
  FloatW speed_mean_square;
};

constexpr float mode_none = 0;          ///< There is no plan, so a search is due.
constexpr float mode_intercepting = 1;  ///< Flying the shortest path to the intercept point.
constexpr float mode_turning_away = 2;  ///< That point is inside the turning circle: making room first.
constexpr float mode_outrun = 3;        ///< No intercept was found: flying at the nearest miss.

/// The default law's answer, carried from tick to tick.
struct InterceptPlan {
  FloatW time_to_go;
  FloatW time_to_search;
  FloatW mode;
  FloatW hull_point;  ///< Where on a long hull it aims, as a multiple of the half axis, from -1 to 1.
};

/// The noise in the target's reported velocity, measured by estimator.inc.
struct VelocityNoise {
  Vec3W last_innovation;
  FloatW rejected;  ///< The fraction of that which was taken to be noise: 1 - alpha.

  FloatW variance;
  FloatW dt_is_past;  ///< Evidence: above 0 if dt is the step just gone, below if it is the one to come.
};

/// How the game responds to commands, learnt by response.inc.
struct Response {
  FloatW delay;      ///< Seconds; 0 until it is known.
  FloatW turn_loss;  ///< The fraction of its turn rate that the chaser turns out to lack.

  Vec3W last_heading;
  FloatW last_dt;

  Vec3W last_turn;  ///< The last step's side times its angle, if that was the hardest turn; otherwise zero.
  FloatW wait;      ///< Seconds for which the hardest turn has gone unanswered; -1 once it has been answered.
};

/// For timing.inc.
struct HeldSnapshot {
  Vec3W last_offset;  ///< In the game's units.
  FloatW age;         ///< Seconds for which the target's position has not changed.
};

struct HomingState {
  Vec3W last_target_velocity;  ///< In the game's units, since the scale may change between ticks.
  FloatW tag;

  TargetEstimate target;
  InterceptPlan plan;
  VelocityNoise noise;
  Response response;
  HeldSnapshot snapshot;
};

constexpr int32_t state_quads = 12;
constexpr int32_t intercept_law_quads =
    2;  ///< That law uses only the first two; other classic laws use none.

/// Marks the law and the layout that wrote a memory. Change the number whenever the layout changes.
SKUA_INLINE float tag_of(HomingLaw law) { return 7310200.0F + static_cast<float>(law); }
