// The default homing law's tuned constants. `./dev tune-homing` searches for better values; see
// docs/homing-method.md. It reads this file: give each constant a /// line, and write "Under 1" in the
// comment of one that must stay so.
//
// Two units recur. A "turn time" is the time that the chaser takes to turn one radian, and a "turning radius"
// is the distance that it flies in that time.
#pragma once

namespace skua::homing_detail::tuning {

// Estimating the target's motion (kernel/estimator.inc).

/// Turn times. Scales the window over which a noisy velocity is averaged: longer is smoother, but later.
constexpr float noise_window_gain = 2.5F;
/// Variances of noise. An innovation within about this is taken at once, as the noise filter already
/// discounts it.
constexpr float confirming_noise = 10.0F;
/// Turn times. Time constant of the current turn and acceleration: short to follow a break, but above one
/// tick.
constexpr float fast_filter_time = 0.02F;
/// Turn times. Time constant of their means, against which a change is measured.
constexpr float slow_filter_time = 2.5F;
/// Turn times. Time constant of the variances: long enough to span several of the target's manoeuvres.
constexpr float variance_window = 12.0F;

// Recognising a weave: turns of equal length, called legs, to one side and then the other.

/// Turn times. A reversal sooner than this is jitter, not a leg.
constexpr float min_leg_time = 0.3F;
/// The fraction of a leg for which the last leg's turn rate is a better guide than the filter's.
constexpr float leg_settling_fraction = 0.04F;
/// The fraction by which the turn rates of two legs of one weave may differ.
constexpr float weave_rate_tolerance = 0.03F;
/// Added to that for each top speed of noise in the target's velocity.
constexpr float weave_noise_tolerance = 100.0F;
/// The fraction by which their durations may differ.
constexpr float weave_time_tolerance = 0.03F;
/// The fraction by which a leg may run late before the weave is taken to have ended.
constexpr float weave_overrun = 0.4F;
/// The fraction of the uncertainty that remains once a weave explains the target's turns. Under 1.
constexpr float weave_uncertainty_scale = 0.3F;

// Forecasting (kernel/forecast.inc).

/// Turn times for which a turn that has only just been seen is expected to last.
constexpr float initial_horizon = 1.0F;
/// Seconds added to that for each second that the target has been watched.
constexpr float horizon_growth = 4.0F;
/// Per turn time. Turns the relative variance of the turn rate into the rate at which turns end.
constexpr float turn_change_gain = 1.5F;
/// No unit. The same for accelerations, from their deviation over the speed.
constexpr float acceleration_change_gain = 2.0F;
/// No unit. How strongly an erratic speed shortens the lead.
constexpr float speed_fade_gain = 1.0F;
/// No unit. How strongly erratic turns shorten the lead, once the present turn has ended.
constexpr float course_fade_gain = 0.25F;

// Flying at an aim point that is slightly inside the turning circle, for a grazing hit (kernel/dubins.inc).

/// The fraction of the target's radius that may be used. Under 1, or a still target could be orbited.
constexpr float graze_target_fraction = 0.9F;
/// Turning radii. Allowed even for a point target, so that rounding cannot abort the last turn.
constexpr float min_graze = 0.005F;
/// No unit. Allows for the chance that an unpredictable target moves back out of the circle.
constexpr float graze_uncertainty_gain = 0.035F;
/// Turn times added to the time for that, so that the allowance shrinks slowly in the last moments.
constexpr float graze_extra_time = 0.6F;
/// Scales that time in a search. Under 1, so that an attack is begun less readily than it is continued.
constexpr float search_graze_time_scale = 0.6F;

// Searching for the intercept time (kernel/search.inc and kernel/automatic.inc).

/// The search plans on a circle larger by this fraction, which leaves some turn rate for corrections.
constexpr float radius_margin = 0.03F;
/// The same while turning away, so that the chaser turns back only with room to spare.
constexpr float radius_margin_turning_away = 0.08F;
/// Added at most for an unpredictable target.
constexpr float radius_margin_for_uncertainty = 0.2F;
/// Added at most for a body that is slow to reach its turn rate.
constexpr float radius_margin_for_lag = 0.25F;
/// Added for each turn time by which commands are late.
constexpr float radius_margin_for_delay = 1.0F;
/// Turn times between searches while the answer can change quickly: with no intercept, or against a long
/// hull.
constexpr float short_search_interval = 0.1F;
/// Between searches for an earlier intercept, as a fraction of the time to go.
constexpr float search_interval_fraction = 1.0F;
/// Turn times. The least that interval may be, which bounds the cost near the hit.
constexpr float min_search_interval = 0.3F;
/// Turning radii. The search's step while the aim point is inside the circle: a longer one can skip an
/// intercept.
constexpr float search_step_inside = 0.6F;
/// Turning radii. Its longest step while the aim point is just outside the circle, for the same reason.
constexpr float search_step_outside = 0.6F;
/// The most of the time to go that a slipping body is planned to lose to its slip. Under 1.
constexpr float max_slip_delay_fraction = 0.72F;

// Choosing a point on a long hull (kernel/search.inc). Each cost is added to that point's intercept time.

/// The outermost points tried, as a fraction of the half axis. Under 1, to leave room for error.
constexpr float outermost_hull_point = 0.93F;
/// Taken off for each unit of distance towards the bow: a chaser that arrives late there still hits the hull.
constexpr float bow_bonus = 0.9F;
/// Half axes, at either end, falling with the square towards the middle: an end is easier to miss.
constexpr float hull_end_cost = 0.85F;
/// Turn times for each radian that must be turned.
constexpr float turn_cost = 0.5F;
/// Turn times for each unit of closing speed: an approach from astern leaves more time for corrections.
constexpr float closing_cost = 0.35F;
/// Turn times, for a point that can be reached only by turning away first.
constexpr float turning_away_cost = 2.3F;

// Falling back on a lead course (kernel/fallback.inc).

/// The target's acceleration, over the chaser's own, up to which a lead course can follow it.
constexpr float max_followed_acceleration = 1.5F;
/// Turn times for which a turn must last before it is acted on.
constexpr float proving_time = 2.0F;
/// Seconds added to that for each second that a body takes to spin up, as it recovers more slowly from a
/// wrong guess.
constexpr float proving_time_for_lag = 200.0F;
/// Turn times. A plan that is this much quicker than the lead course is flown all the same.
constexpr float max_time_given_up = 0.15F;
/// Added to that for each second that a body takes to spin up, as its plans are less exact.
constexpr float time_given_up_for_lag = 3.0F;
/// Turn times. A plan that is this much slower than the lead course is a loop.
constexpr float loop_detour = 1.0F;
/// The target's uncertain acceleration, over the chaser's own, above which a pass is tried in place of a
/// loop.
constexpr float min_uncertainty_to_try = 0.15F;
/// Turn times of watching after which half of a steady turn still counts as uncertain.
constexpr float turn_trust_time = 2.0F;
/// Top speeds. The floor on the lead course's closing speed: higher gives less lead in a chase from behind.
constexpr float lead_min_closing = 0.55F;
/// The same against a long hull, which forgives too little lead.
constexpr float lead_min_closing_on_hull = 0.75F;
/// Turn times for which the lead course allows for the target's turn.
constexpr float lead_turn_horizon = 0.13F;

// Steering along the path (kernel/automatic.inc and kernel/response.inc).

/// Turn times in which an error in the heading is closed: longer is calmer.
constexpr float steering_time = 0.05F;
/// The most steps that this may be: a slow chaser sees many frames in a turn time, and gains no calm from
/// more.
constexpr float steering_steps = 3.0F;
/// Turn times added to that for each top speed of noise in the target's velocity.
constexpr float steering_noise_gain = 12.0F;
/// The most that this time may be, as a fraction of the time to go. Under 1.
constexpr float final_steering_fraction = 0.2F;
/// Delays added to that time when commands are late.
constexpr float delay_margin = 1.8F;
/// Turn times over which a turn that is weaker than the law was told comes to be believed.
constexpr float turn_loss_time = 0.15F;

// Keeping the target in a seeker's cone (kernel/automatic.inc).

/// The fraction of the cone that the law uses. Under 1, so that the target does not flicker at the edge.
constexpr float usable_cone_fraction = 0.85F;
/// Turn rates demanded towards the target for each radian that it is beyond that.
constexpr float cone_gain = 4.0F;

}  // namespace skua::homing_detail::tuning
