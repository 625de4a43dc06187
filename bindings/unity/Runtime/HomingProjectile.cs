using UnityEngine;
using UnityEngine.Events;

namespace Skua
{
    /// <summary>Flies its transform forward and onto a target, in FixedUpdate. It disables itself at a hit.</summary>
    [AddComponentMenu("Skua/Homing Projectile")]
    public sealed class HomingProjectile : MonoBehaviour
    {
        [Tooltip("With none, it flies straight.")] public Transform target;
        [Tooltip("How near the centres must come for a hit.")] public float hitRadius = 1;
        [Tooltip("Units a second.")] public float speed = 30;
        [Tooltip("Degrees a second.")] public float turnRate = 120;
        public HomingLaw law = HomingLaw.Automatic;
        [Tooltip("For the Curve law: closeness, 0 to 1, to the share of the angle that it turns. Read on enabling.")]
        public AnimationCurve turning;
        public UnityEvent onHit = new UnityEvent();

        HomingMemory memory;
        Curve turningCurve;
        Transform watched;
        Vec3 lastSeen;

        void OnEnable()
        {
            turningCurve = turning.ToSkua();
            watched = null;
        }

        void FixedUpdate()
        {
            double dt = Time.fixedDeltaTime;
            var chaser = new Chaser
            {
                Position = transform.position.ToSkua(),
                Heading = transform.forward.ToSkua(),
                Speed = speed,
                TurnRate = Guidance.Degrees(turnRate),
            };
            if (target == null)
            {
                transform.position = (chaser.Position + chaser.Heading * (speed * dt)).ToUnity();
                return;
            }
            HomingTarget seen = Watch(dt);
            var settings = new HomingSettings { Law = law, WorldUp = new Vec3(0, 1, 0), Turning = turningCurve };
            Steer steer = Guidance.Home(chaser, seen, ref memory, dt, settings);
            Touch touch = Guidance.FirstTouch(
                new Capsule { Position = chaser.Position, Velocity = steer.Displacement / dt },
                new Capsule { Position = seen.Position, Velocity = seen.Velocity, Radius = hitRadius }, dt);
            transform.position = (chaser.Position + steer.Displacement * (touch.Time / dt)).ToUnity();
            transform.rotation = Quaternion.LookRotation(steer.Heading.ToUnity(), transform.up);
            if (touch.Status != Status.Ok) return;
            enabled = false;
            onHit.Invoke();
        }

        // The velocity is measured between steps, so the target should move in FixedUpdate or by physics.
        HomingTarget Watch(double dt)
        {
            Vec3 position = target.position.ToSkua();
            if (target != watched)
            {
                memory = new HomingMemory();
                watched = target;
                lastSeen = position;
            }
            var seen = new HomingTarget { Position = position, Velocity = (position - lastSeen) / dt, Radius = hitRadius };
            lastSeen = position;
            return seen;
        }
    }
}
