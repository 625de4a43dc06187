using UnityEngine;

namespace Skua
{
    /// <summary>Unity's types as Skua's, and back. Skua works in either handedness, so no axis is flipped.</summary>
    public static class UnityConversions
    {
        public static Vec2 ToSkua(this Vector2 v) => new Vec2(v.x, v.y);
        public static Vec3 ToSkua(this Vector3 v) => new Vec3(v.x, v.y, v.z);
        public static Quat ToSkua(this Quaternion q) => new Quat(q.x, q.y, q.z, q.w);
        public static Vector2 ToUnity(this Vec2 v) => new Vector2((float)v.X, (float)v.Y);
        public static Vector3 ToUnity(this Vec3 v) => new Vector3((float)v.X, (float)v.Y, (float)v.Z);
        public static Quaternion ToUnity(this Quat q) => new Quaternion((float)q.X, (float)q.Y, (float)q.Z, (float)q.W);

#if UNITY_6000_0_OR_NEWER
        internal static Vec3 VelocityOf(this Rigidbody body) => body.linearVelocity.ToSkua();
        internal static double DampingOf(this Rigidbody body) => body.linearDamping;
#else
        internal static Vec3 VelocityOf(this Rigidbody body) => body.velocity.ToSkua();
        internal static double DampingOf(this Rigidbody body) => body.drag;
#endif

        /// <summary>Copies the keys, so convert once and keep the result.</summary>
        public static Curve ToSkua(this AnimationCurve curve)
        {
            if (curve == null) return new Curve();
            Keyframe[] frames = curve.keys;
            var keys = new CurveKey[frames.Length];
            for (int i = 0; i < keys.Length; ++i) keys[i] = KeyOf(frames[i], frames[Mathf.Min(i + 1, keys.Length - 1)]);
            return new Curve { Keys = keys, Before = WrapOf(curve.preWrapMode), After = WrapOf(curve.postWrapMode) };
        }

        // An infinite tangent on either side holds the left key; a handle that is not weighted reaches a third.
        static CurveKey KeyOf(Keyframe frame, Keyframe next)
        {
            bool steps = float.IsInfinity(frame.outTangent) || float.IsInfinity(next.inTangent);
            bool weighted = Has(frame, WeightedMode.Out) || Has(next, WeightedMode.In);
            return new CurveKey
            {
                At = frame.time,
                Value = frame.value,
                Shape = steps ? CurveShape.Step : weighted ? CurveShape.Weighted : CurveShape.Smooth,
                InSlope = float.IsInfinity(frame.inTangent) ? 0 : frame.inTangent,
                OutSlope = float.IsInfinity(frame.outTangent) ? 0 : frame.outTangent,
                InWeight = Has(frame, WeightedMode.In) ? frame.inWeight : 1.0 / 3,
                OutWeight = Has(frame, WeightedMode.Out) ? frame.outWeight : 1.0 / 3,
            };
        }

        static bool Has(Keyframe frame, WeightedMode side) =>
            frame.weightedMode == side || frame.weightedMode == WeightedMode.Both;

        static CurveWrap WrapOf(WrapMode mode) =>
            mode == WrapMode.Loop ? CurveWrap.Loop : mode == WrapMode.PingPong ? CurveWrap.PingPong : CurveWrap.Clamp;
    }
}
