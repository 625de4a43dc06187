using UnityEngine;
using UnityEngine.Events;

namespace Skua
{
    /// <summary>
    /// Flies its Rigidbody, nose along +Z, by the ShipThrusters below it. With none, it uses the engine that is
    /// described here.
    /// </summary>
    [AddComponentMenu("Skua/Ship Autopilot"), RequireComponent(typeof(Rigidbody))]
    public sealed class ShipAutopilot : MonoBehaviour
    {
        public enum Order { Coast, Arrive, Intercept, Flee, Dock, Stick }

        public Order order = Order.Arrive;
        [Tooltip("For Dock, the berth: a child of the station that points out along the corridor.")] public Transform target;
        [Tooltip("Of the sphere that holds the ship.")] public float radius = 1;
        [Tooltip("Of the sphere that holds the target, or the station.")] public float targetRadius;
        [Tooltip("Between centres, to count as arrived.")] public float arrivalDistance = 1;
        [Tooltip("Of the main engine, if it has no thrusters.")] public float acceleration = 20;
        [Tooltip("Degrees a second.")] public float turnRate = 180;
        [Tooltip("For Stick, with thrusters: -1 to 1 on each of the ship's axes.")] public Vector3 stickMove, stickTurn;
        [Tooltip("Once for each order.")] public UnityEvent onArrived = new UnityEvent();
        [Tooltip("Once for each order that cannot be met.")] public UnityEvent onCannot = new UnityEvent();

        readonly ThrusterRig rig = new ThrusterRig();
        Rigidbody body;
        TransformWatch watch;
        PilotMemory memory;
        Order lastOrder;
        Transform lastTarget;
        bool hasArrived, hasGivenUp;

        void Awake() => body = GetComponent<Rigidbody>();

        void FixedUpdate()
        {
            double dt = Time.fixedDeltaTime;
            bool hasThrusters = rig.Update(body);
            RigidBody hull = ThrusterRig.Describe(body);
            if (order == Order.Stick && hasThrusters)
            {
                Effort asked = Guidance.FollowStick(hull, rig.Limits, stickMove.ToSkua(), stickTurn.ToSkua(), dt);
                rig.Fire(body, asked.Force, asked.Torque, dt);
                lastOrder = order;
                return;
            }
            Craft craft = Describe(hull, hasThrusters);
            Manoeuvre manoeuvre = Decide(craft, dt);
            if (hasThrusters)
            {
                Effort effort = Guidance.EffortFor(hull, rig.Limits, craft, manoeuvre, dt);
                rig.Fire(body, effort.Force, effort.Torque, dt);
            }
            else
            {
                body.angularVelocity = manoeuvre.AngularVelocity.ToUnity();
                body.AddForce(manoeuvre.Thrust.ToUnity(), ForceMode.Acceleration);
            }
            Announce(manoeuvre);
        }

        Craft Describe(RigidBody hull, bool hasThrusters)
        {
            Vec3 position = body.worldCenterOfMass.ToSkua();
            Vec3 nose = (body.rotation * Vector3.forward).ToSkua();
            Craft craft = hasThrusters
                ? Guidance.CraftOf(hull, rig.Limits, position, new Vec3(0, 0, 1))
                : new Craft { Position = position, Velocity = hull.Velocity, Heading = nose, Acceleration = acceleration };
            craft.TurnRate = System.Math.Min(Guidance.Degrees(turnRate), body.maxAngularVelocity);
            craft.Radius = radius;
            craft.Drag = body.DampingOf();
            if (body.useGravity) craft.Gravity = Physics.gravity.ToSkua();
            return craft;
        }

        bool IsCoasting => order == Order.Coast || order == Order.Stick || target == null;

        Manoeuvre Decide(Craft craft, double dt)
        {
            if (order != lastOrder || target != lastTarget)
            {
                memory = new PilotMemory();
                hasArrived = hasGivenUp = false;
                lastOrder = order;
                lastTarget = target;
            }
            if (IsCoasting) return Guidance.MakeBurn(craft, new Vec3(), dt);
            Transform centre = order == Order.Dock && target.parent != null ? target.parent : target;
            Track seen = watch.Update(centre, dt);
            var goal = new Goal { Position = seen.Position, Velocity = seen.Velocity, Acceleration = seen.Acceleration, Radius = targetRadius };
            var approach = new ApproachSettings { Distance = arrivalDistance };
            switch (order)
            {
                case Order.Intercept: return Guidance.Intercept(craft, goal, ref memory, dt, approach);
                case Order.Flee: return Guidance.Flee(craft, goal, ref memory, dt);
                case Order.Dock:
                    Vec3 berth = (target.position - centre.position).ToSkua();
                    return Guidance.Dock(craft, goal, berth, target.forward.ToSkua(), ref memory, dt);
                default: return Guidance.Rendezvous(craft, goal, ref memory, dt, approach);
            }
        }

        void Announce(Manoeuvre manoeuvre)
        {
            if (IsCoasting) return;
            if (manoeuvre.Arrived && !hasArrived)
            {
                hasArrived = true;
                onArrived.Invoke();
            }
            else if ((manoeuvre.Status == Status.Unreachable || manoeuvre.Status == Status.Invalid) && !hasGivenUp)
            {
                hasGivenUp = true;
                onCannot.Invoke();
            }
        }
    }
}
