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

struct HomingState {
  Vec3W last_target_velocity;  ///< In the game's units, since the scale may change between ticks.
  FloatW tag;

  TargetEstimate target;
  InterceptPlan plan;
};

constexpr int32_t state_quads = 7;
constexpr int32_t intercept_law_quads =
    2;  ///< That law uses only the first two; other classic laws use none.

/// Marks the law and the layout that wrote a memory. Change the number whenever the layout changes.
SKUA_INLINE float tag_of(HomingLaw law) { return 7310100.0F + static_cast<float>(law); }
