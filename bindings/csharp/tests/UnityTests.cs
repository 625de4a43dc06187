using System;
using System.Reflection;
using Skua;
using UnityEngine;
using static Checks;

static class UnityTests
{
    static void Main() => RunAll(typeof(UnityTests));

    public static void CurvesKeepTheirSlopesStepsAndWraps()
    {
        var keys = new[]
        {
            new Keyframe { outTangent = 2 },
            new Keyframe { time = 1, value = 1, outTangent = float.PositiveInfinity },
            new Keyframe { time = 2, value = 5 },
        };
        Curve curve = new AnimationCurve { keys = keys, postWrapMode = WrapMode.Loop }.ToSkua();
        Near(Guidance.EvaluateCurve(curve, 0.5), 0.75);
        Near(Guidance.EvaluateCurve(curve, 1.9), 1);
        Near(Guidance.EvaluateCurve(curve, 2.5), 0.75);
    }

    public static void TheComponentHitsATurningTarget()
    {
        var projectile = new HomingProjectile { target = new Transform() };
        Send(projectile, "OnEnable");
        for (double time = 0; time < 10 && projectile.enabled; time += Time.fixedDeltaTime)
        {
            projectile.target.position = new Vec3(80 + 20 * Math.Cos(0.6 * time), 10, 20 * Math.Sin(0.6 * time)).ToUnity();
            Send(projectile, "FixedUpdate");
        }
        Equal(projectile.onHit.invocations, 1);
    }

    public static void TheTurretHitsWithShotsThatFall()
    {
        var turret = new AimingTurret { target = new Transform(), shotsFall = true, barrelLength = 2 };
        turret.transform.parent = new Transform { rotation = Quaternion.AngleAxis(130, new Vector3(0.1f, 1, 0)) };
        Send(turret, "Awake");
        var velocity = new Vector3(-10, 0, 5);
        int shots = 0;
        turret.onFire.AddListener((muzzle, shot) =>
        {
            float nearest = float.MaxValue;
            for (float time = 0; time < 3; time += 0.0005f)
            {
                Vector3 place = muzzle + shot * time + Physics.gravity * (time * time / 2);
                nearest = Math.Min(nearest, (place - turret.target.position - velocity * time).magnitude);
            }
            Near(nearest, 0, 0.2);
            Near(Vector3.Dot(turret.transform.forward, shot.normalized), 1, 1e-3);
            ++shots;
        });
        for (float time = 0; time < 4; time += Time.fixedDeltaTime)
        {
            turret.target.position = new Vector3(20, 10, 90) + velocity * time;
            Send(turret, "FixedUpdate");
        }
        Equal(shots, 4);
    }

    static ShipAutopilot NewShip(bool hasThrusters)
    {
        var pilot = new ShipAutopilot { target = new Transform { position = new Vector3(80, 30, -60) }, arrivalDistance = 3 };
        var body = new Rigidbody { transform = pilot.transform, mass = 100, useGravity = !hasThrusters };
        body.centerOfMass = new Vector3(0.2f, 0, 0.1f);
        body.inertiaTensor = new Vector3(200, 300, 120);
        body.inertiaTensorRotation = Quaternion.AngleAxis(20, new Vector3(1, 1, 0));
        pilot.transform.components.Add(body);
        Action<Vector3, Vector3, float> add = (position, direction, force) =>
        {
            var thruster = new ShipThruster { maxForce = force, reversible = direction.z == 0 };
            thruster.transform = new Transform { parent = pilot.transform, localPosition = position };
            thruster.transform.localRotation = Quaternion.LookRotation(direction, Vector3.up);
            if (hasThrusters) pilot.transform.components.Add(thruster);
        };
        add(new Vector3(1, 0.1f, -2), Vector3.forward, 1200);
        add(new Vector3(-1.5f, 0, -2), Vector3.forward, 600);
        foreach (Vector3 place in new[] { new Vector3(0, 0, 2), new Vector3(1, 0, -2), new Vector3(-1, 0, -2) })
        {
            add(place, Vector3.right, 200);
            add(place, Vector3.up, 200);
        }
        Send(pilot, "Awake");
        return pilot;
    }

    static void Fly(ShipAutopilot pilot, double seconds)
    {
        for (double time = 0; time < seconds; time += Time.fixedDeltaTime)
        {
            Send(pilot, "FixedUpdate");
            pilot.GetComponent<Rigidbody>().Step(Time.fixedDeltaTime);
        }
    }

    public static void TheAutopilotArrivesAndDocksWithAndWithoutThrusters()
    {
        foreach (bool hasThrusters in new[] { false, true })
        {
            ShipAutopilot pilot = NewShip(hasThrusters);
            Fly(pilot, 30);
            Near((pilot.GetComponent<Rigidbody>().worldCenterOfMass - pilot.target.position).magnitude, 0, 3);
            Equal(pilot.onArrived.invocations, 1);
            pilot.GetComponent<Rigidbody>().useGravity = false;
            pilot.target = new Transform { parent = new Transform(), localPosition = new Vector3(0, 0, 13) };
            pilot.targetRadius = 10;
            pilot.order = ShipAutopilot.Order.Dock;
            Fly(pilot, 90);
            Equal(pilot.onArrived.invocations, 2);
            Equal(pilot.onCannot.invocations, 0);
        }
    }

    public static void ALopsidedShipFliesStraightOnTheStick()
    {
        ShipAutopilot pilot = NewShip(true);
        pilot.order = ShipAutopilot.Order.Stick;
        pilot.stickMove = Vector3.forward;
        Fly(pilot, 5);
        Near(pilot.transform.forward.z, 1, 1e-4);
        Near(pilot.transform.position.normalized.z, 1, 1e-4);
        Equal(pilot.transform.position.z > 100, true);
    }

    static void Send(object component, string message) =>
        component.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(component, null);
}
