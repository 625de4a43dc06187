using System;
using System.Collections.Generic;
using UnityEngine;

namespace Skua
{
    /// <summary>Measures what a ship's ShipThrusters can do, and shares a force and a torque out among them.</summary>
    sealed class ThrusterRig
    {
        /// <summary>A thruster has moved if it is this far off. Less is the rounding of a ship far from the origin.</summary>
        const double Tolerance = 0.01;

        readonly List<ShipThruster> components = new List<ShipThruster>();
        Thruster[] thrusters = new Thruster[0];
        Firing[] firings = new Firing[0];
        Vec3 centre;
        AllocationMemory memory;

        public ShipLimits Limits { get; private set; }

        Layout Layout => new Layout { Thrusters = thrusters, Centre = centre };

        /// <summary>Reads the thrusters, and measures the ship again if they have changed. False if it has none.</summary>
        public bool Update(Rigidbody body)
        {
            body.GetComponentsInChildren(components);
            bool hasChanged = components.Count != thrusters.Length || Differ(centre, body.centerOfMass.ToSkua());
            Array.Resize(ref thrusters, components.Count);
            Array.Resize(ref firings, components.Count);
            for (int i = 0; i < thrusters.Length; ++i)
            {
                Thruster now = components[i].Describe(body.transform);
                if (!Differ(now, thrusters[i])) continue;
                thrusters[i] = now;
                hasChanged = true;
            }
            if (hasChanged)
            {
                centre = body.centerOfMass.ToSkua();
                Limits = Guidance.MeasureLimits(Layout);
            }
            return thrusters.Length > 0;
        }

        public void Fire(Rigidbody body, Vec3 force, Vec3 torque, double dt)
        {
            Allocation given = Guidance.Allocate(Layout, force, torque, firings, ref memory, dt);
            body.AddRelativeForce(given.Force.ToUnity());
            body.AddRelativeTorque(given.Torque.ToUnity());
            for (int i = 0; i < firings.Length; ++i) components[i].Throttle = (float)firings[i].Throttle;
        }

        /// <summary>The inertia tensor is the sum, over its principal axes a, of each one's moment times a a'.</summary>
        public static RigidBody Describe(Rigidbody body)
        {
            var result = new RigidBody
            {
                Mass = body.mass,
                Inertia = new Vec3(),
                Attitude = body.rotation.ToSkua(),
                Velocity = body.VelocityOf(),
                AngularVelocity = body.angularVelocity.ToSkua(),
            };
            for (int i = 0; i < 3; ++i)
            {
                Vec3 a = (body.inertiaTensorRotation * (i == 0 ? Vector3.right : i == 1 ? Vector3.up : Vector3.forward)).ToSkua();
                result.Inertia += new Vec3(a.X * a.X, a.Y * a.Y, a.Z * a.Z) * body.inertiaTensor[i];
                result.InertiaProducts += new Vec3(a.X * a.Y, a.X * a.Z, a.Y * a.Z) * body.inertiaTensor[i];
            }
            return result;
        }

        static bool Differ(Vec3 a, Vec3 b) => (a - b).Length > Tolerance;

        static bool Differ(Thruster a, Thruster b) =>
            Differ(a.Position, b.Position) || Differ(a.Direction, b.Direction) || a.Max != b.Max || a.Min != b.Min ||
            a.Health != b.Health || a.Gimbal != b.Gimbal || a.SpoolTime != b.SpoolTime;
    }
}
