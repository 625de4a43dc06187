// Just enough of Unity's scripting API, by its documented names, to compile and step the package without an editor.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public float this[int i] => i == 0 ? x : i == 1 ? y : z;
        public float magnitude => (float)Math.Sqrt(Dot(this, this));
        public Vector3 normalized => magnitude > 0 ? this * (1 / magnitude) : this;
        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Cross(Vector3 a, Vector3 b) => new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float scale) => new Vector3(a.x * scale, a.y * scale, a.z * scale);
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        public Quaternion(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
        Quaternion(Vector3 v, float w) : this(v.x, v.y, v.z, w) { }
        Vector3 Axis => new Vector3(x, y, z);
        public static Quaternion identity => new Quaternion(0, 0, 0, 1);
        public static Quaternion Inverse(Quaternion q) => new Quaternion(q.Axis * -1, q.w);
        public Quaternion normalized
        {
            get
            {
                float scale = 1 / (float)Math.Sqrt(Vector3.Dot(Axis, Axis) + w * w);
                return new Quaternion(Axis * scale, w * scale);
            }
        }
        public static Quaternion AngleAxis(float degrees, Vector3 axis) =>
            new Quaternion(axis.normalized * (float)Math.Sin(degrees * Math.PI / 360), (float)Math.Cos(degrees * Math.PI / 360));
        // The stand-in ignores the roll.
        public static Quaternion LookRotation(Vector3 forward, Vector3 upwards) =>
            AngleAxis((float)(Math.Atan2(forward.x, forward.z) * 180 / Math.PI), Vector3.up) *
            AngleAxis((float)(-Math.Asin(forward.normalized.y) * 180 / Math.PI), Vector3.right);
        public static Quaternion operator *(Quaternion a, Quaternion b) =>
            new Quaternion(b.Axis * a.w + a.Axis * b.w + Vector3.Cross(a.Axis, b.Axis), a.w * b.w - Vector3.Dot(a.Axis, b.Axis));
        public static Vector3 operator *(Quaternion q, Vector3 v) => (q * new Quaternion(v, 0) * Inverse(q)).Axis;
    }

    public enum WeightedMode { None, In, Out, Both }
    public enum WrapMode { Default = 0, Once = 1, Loop = 2, PingPong = 4, ClampForever = 8 }
    public enum ForceMode { Force = 0, Acceleration = 5 }

    public struct Keyframe
    {
        public float time, value, inTangent, outTangent, inWeight, outWeight;
        public WeightedMode weightedMode;
    }

    public class AnimationCurve
    {
        public Keyframe[] keys;
        public WrapMode preWrapMode, postWrapMode;
    }

    public class Transform
    {
        public Transform parent;
        public Vector3 localPosition;
        public Quaternion localRotation = Quaternion.identity;
        // The stand-in's own: the components on this transform and below it.
        public readonly List<Component> components = new List<Component>();

        Quaternion Frame => parent == null ? Quaternion.identity : parent.rotation;
        Vector3 Origin => parent == null ? new Vector3() : parent.position;
        public Vector3 position { get => Origin + Frame * localPosition; set => localPosition = Quaternion.Inverse(Frame) * (value - Origin); }
        public Quaternion rotation { get => Frame * localRotation; set => localRotation = Quaternion.Inverse(Frame) * value; }
        public Vector3 forward => rotation * Vector3.forward;
        public Vector3 up => rotation * Vector3.up;
        public T GetComponent<T>() where T : Component => components.OfType<T>().FirstOrDefault(each => each.transform == this);
    }

    public class Component
    {
        public Transform transform = new Transform();
        public T GetComponent<T>() where T : Component => transform.GetComponent<T>();
        public void GetComponentsInChildren<T>(List<T> results)
        {
            results.Clear();
            results.AddRange(transform.components.OfType<T>());
        }
    }

    public class MonoBehaviour : Component { public bool enabled = true; }

    public class Rigidbody : Component
    {
        public float mass = 1, maxAngularVelocity = 7;
        public bool useGravity = true;
        public Vector3 angularVelocity, centerOfMass, inertiaTensor = new Vector3(1, 1, 1);
        public Quaternion inertiaTensorRotation = Quaternion.identity;
#if UNITY_6000_0_OR_NEWER
        public Vector3 linearVelocity { get => moving; set => moving = value; }
        public float linearDamping { get => damping; set => damping = value; }
#else
        public Vector3 velocity { get => moving; set => moving = value; }
        public float drag { get => damping; set => damping = value; }
#endif
        Vector3 moving, force, torque;
        float damping = 0.1f;

        public Vector3 position => transform.position;
        public Quaternion rotation => transform.rotation;
        public Vector3 worldCenterOfMass => position + rotation * centerOfMass;
        public void AddForce(Vector3 added, ForceMode mode) => force += added * (mode == ForceMode.Acceleration ? mass : 1);
        public void AddRelativeForce(Vector3 added) => force += rotation * added;
        public void AddRelativeTorque(Vector3 added) => torque += rotation * added;

        /// <summary>The stand-in's own: a semi-implicit Euler step, with Unity's default angular damping.</summary>
        public void Step(float dt)
        {
            Quaternion principal = rotation * inertiaTensorRotation;
            Vector3 local = Quaternion.Inverse(principal) * torque;
            local = new Vector3(local.x / inertiaTensor.x, local.y / inertiaTensor.y, local.z / inertiaTensor.z);
            angularVelocity = (angularVelocity + principal * local * dt) * (1 - 0.05f * dt);
            moving = (moving + (force * (1 / mass) + Physics.gravity * (useGravity ? 1 : 0)) * dt) * (1 - damping * dt);
            Vector3 centre = worldCenterOfMass + moving * dt;
            transform.rotation = (Quaternion.AngleAxis(angularVelocity.magnitude * dt * 57.29578f, angularVelocity) * rotation).normalized;
            transform.position = centre - rotation * centerOfMass;
            force = torque = new Vector3();
        }
    }

    public static class Physics { public static Vector3 gravity = new Vector3(0, -9.81f, 0); }
    public static class Time { public static float fixedDeltaTime = 0.02f; }
    public static class Mathf { public static int Min(int a, int b) => Math.Min(a, b); }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type required) { } }
    public class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
}

namespace UnityEngine.Events
{
    public class UnityEvent
    {
        public int invocations;
        public void Invoke() => ++invocations;
    }

    public class UnityEvent<T0, T1>
    {
        Action<T0, T1> listeners;
        public void AddListener(Action<T0, T1> listener) => listeners += listener;
        public void Invoke(T0 first, T1 second) => listeners?.Invoke(first, second);
    }
}
