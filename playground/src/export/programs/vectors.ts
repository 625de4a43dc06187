/** The vector arithmetic that a language may lack, with the same rounding as skua/vector.h. */
export const vectorFunctions = `
function add(a = Vec3, b = Vec3) {
  return Vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}
function subtract(a = Vec3, b = Vec3) {
  return Vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}
function scale(v = Vec3, factor = double) {
  return Vec3(v.x * factor, v.y * factor, v.z * factor);
}
function divide(v = Vec3, divisor = double) {
  return Vec3(v.x / divisor, v.y / divisor, v.z / divisor);
}
function dot(a = Vec3, b = Vec3) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
function cross(a = Vec3, b = Vec3) {
  return Vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
function length(v = Vec3) {
  return sqrt(dot(v, v));
}
function unit_or(v = Vec3, fallback = Vec3) {
  return length(v) > 0 ? v / length(v) : fallback;
}
function unit(v = Vec3) {
  return length(v) > 0 ? v / length(v) : v;
}
// The part of a vector that is perpendicular to a unit axis.
function across(v = Vec3, axis = Vec3) {
  return v - axis * dot(v, axis);
}
// The shortest turn from one unit vector to another, as axis times angle.
function turn_between(start = Vec3, end = Vec3) {
  return unit(cross(start, end)) * atan2(length(cross(start, end)), dot(start, end));
}
// The rotation about a vector, by an angle equal to its length.
function rotation(turn = Vec3) {
  const v = unit(turn) * sin(length(turn) / 2);
  return Quat(v.x, v.y, v.z, cos(length(turn) / 2));
}
function rotate(q = Quat, v = Vec3) {
  const axis = Vec3(q.x, q.y, q.z);
  const twice = cross(axis, v) * 2;
  return v + twice * q.w + cross(axis, twice);
}
function inverse(q = Quat) {
  return Quat(-q.x, -q.y, -q.z, q.w);
}
// The rotation b, and then a.
function compose(a = Quat, b = Quat) {
  const first = Vec3(a.x, a.y, a.z);
  const second = Vec3(b.x, b.y, b.z);
  const v = second * a.w + first * b.w + cross(first, second);
  return Quat(v.x, v.y, v.z, a.w * b.w - dot(first, second));
}
// The mean of a vector while it makes a turn, given as axis times angle, at an even rate.
function mean_over_turn(v = Vec3, turn = Vec3) {
  const half = length(turn) / 2;
  if (half == 0) return v;
  const turning = across(v, unit(turn));
  return v - turning + (turning * cos(half) + cross(unit(turn), v) * sin(half)) * (sin(half) / half);
}
`;
