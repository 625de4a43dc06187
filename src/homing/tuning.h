// The default law's constants, found by search on seeded duels; docs/homing.md gives the method. Lengths are
// in turning radii and times in the time to turn one radian, unless said otherwise.
#pragma once

namespace skua::homing_detail::tuning {

// Watching the target.
constexpr float longest_hold = 0.11F;  // seconds that a velocity may stay unchanged between updates
constexpr float quick_filter = 0.02F;  // seconds
constexpr float slow_filter = 2.5F;    // seconds
constexpr float memory_span = 12.0F;
constexpr float wildest_speed = 20.0F;  // in the chaser's speeds; a faster target teaches it nothing

// Telling a weave.
constexpr float shortest_leg = 0.3F;         // seconds
constexpr float early_in_leg = 1.5F;         // seconds
constexpr float weave_rate_match = 0.5F;     // share by which two legs' rates may differ
constexpr float weave_length_match = 0.16F;  // and their lengths
constexpr float weave_overrun = 0.4F;        // share by which a leg may run late
constexpr float weave_doubt = 0.3F;          // share of the doubt that is left once a weave is known

// Forecasting.
constexpr float first_horizon = 1.0F;
constexpr float horizon_growth = 4.0F;  // seconds of trust for each second watched
constexpr float turn_fickleness = 3.0F;
constexpr float surge_fickleness = 2.0F;
constexpr float fade_rate = 1.0F;
constexpr float wander_rate = 0.5F;

// Flying at an aim that lies just inside the turning circle.
constexpr float graze = 0.9F;  // of the target's radius; under 1, or a still target could be orbited
constexpr float least_graze = 0.005F;
constexpr float hope = 0.035F;  // that a surprise brings the target back out
constexpr float last_hope = 0.6F;
constexpr float search_hope = 0.6F;

// Searching.
constexpr float room_at_launch = 0.03F;
constexpr float room_to_turn_in = 0.08F;
constexpr float room_for_doubt = 0.2F;
constexpr float room_for_lag = 0.25F;
constexpr float look_again_away = 0.1F;
constexpr float look_again_share = 1.0F;  // of the time to go
constexpr float look_again_least = 0.3F;
constexpr float stride_inside = 0.6F;
constexpr float stride_outside = 0.6F;
constexpr float longest_delay = 0.72F;  // of a slipping body, as a share of the time to go

// Choosing a spot on a long hull: what each thing adds to a meeting's time.
constexpr float outermost_spot = 0.93F;  // of the half axis
constexpr float bow_worth = 0.9F;        // for each length further forward
constexpr float end_cost = 0.85F;        // in half axes, at the very end
constexpr float turn_cost = 0.5F;        // for each radian
constexpr float closing_cost = 0.35F;    // for not coming from astern
constexpr float away_cost = 2.3F;

// Keeping the target in a seeker's cone.
constexpr float share_of_cone = 0.85F;
constexpr float sight_gain = 4.0F;  // turn rates for each radian beyond that

}  // namespace skua::homing_detail::tuning
