using System;
using UnityEngine;
using UnityEngine.Events;

namespace Skua
{
    /// <summary>Turns its transform to lead a target, within its arcs, and says when to fire.</summary>
    [AddComponentMenu("Skua/Aiming Turret")]
    public sealed class AimingTurret : MonoBehaviour
    {
        /// <summary>The muzzle's position and the shot's velocity, in the world.</summary>
        [Serializable] public sealed class FireEvent : UnityEvent<Vector3, Vector3> { }

        [Tooltip("With none, it waits.")] public Transform target;
        [Tooltip("Units a second.")] public float shotSpeed = 100;
        [Tooltip("0 for no limit.")] public float range;
        [Tooltip("The shots fall under Physics.gravity.")] public bool shotsFall;
        [Tooltip("The shots' linear damping.")] public float shotDrag;
        public Trajectory trajectory = Trajectory.Low;
        [Tooltip("From the pivot to where shots start.")] public float barrelLength;
        [Tooltip("Shots a second; 0 holds fire.")] public float fireRate = 1;
        [Tooltip("Degrees a second; 0 for no limit.")] public float turnRate = 180;
        [Tooltip("Degrees to the right of its rotation at the start.")] public float minYaw = -180, maxYaw = 180;
        [Tooltip("Degrees upwards.")] public float minPitch = -90, maxPitch = 90;
        public FireEvent onFire = new FireEvent();

        Quaternion rest;
        double yaw, pitch, reloadIn;
        TransformWatch own, watch;

        void Awake() => rest = transform.localRotation;

        void FixedUpdate()
        {
            double dt = Time.fixedDeltaTime;
            reloadIn = Math.Max(reloadIn, 0) - dt;
            Track self = own.Update(transform, dt);
            if (target == null) return;
            Quaternion hull = transform.parent == null ? rest : transform.parent.rotation * rest;
            Vec3 up = (hull * Vector3.up).ToSkua();
            AimResult aim = Solve(self, watch.Update(target, dt), up);
            var turret = new Turret
            {
                Forward = (hull * Vector3.forward).ToSkua(),
                Up = up,
                Yaw = yaw,
                Pitch = pitch,
                YawRate = Guidance.Degrees(turnRate),
                PitchRate = Guidance.Degrees(turnRate),
                MinYaw = Guidance.Degrees(minYaw),
                MaxYaw = Guidance.Degrees(maxYaw),
                MinPitch = Guidance.Degrees(minPitch),
                MaxPitch = Guidance.Degrees(maxPitch),
            };
            TurretStep step = Guidance.SlewTurret(turret, aim.Direction, dt);
            if (aim.Status == Status.Invalid || step.Status == Status.Invalid) return;
            yaw = step.Yaw;
            pitch = step.Pitch;
            transform.rotation = Quaternion.LookRotation(step.Direction.ToUnity(), up.ToUnity());
            if (aim.Status != Status.Ok || !step.OnTarget || reloadIn > 0 || fireRate <= 0) return;
            reloadIn += 1 / fireRate;
            onFire.Invoke(aim.Muzzle.ToUnity(), aim.Velocity.ToUnity());
        }

        AimResult Solve(Track self, Track seen, Vec3 up) => Guidance.Aim(
            new Shooter { Position = self.Position, Velocity = self.Velocity, MuzzleForward = barrelLength, Up = up },
            new Shot { Speed = shotSpeed, Range = range, Drag = shotDrag },
            new AimTarget { Position = seen.Position, Velocity = seen.Velocity, Acceleration = seen.Acceleration },
            new AimSettings { Gravity = shotsFall ? Physics.gravity.ToSkua() : new Vec3(), Trajectory = trajectory });
    }
}
