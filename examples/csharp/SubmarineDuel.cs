// Two submarines stalk each other. Each fires homing torpedoes, which run out blind, search and
// keep off the seabed, and each dodges the other's. The nimbler boat should win.
using System;
using System.Collections.Generic;
using Skua;

sealed class Boat
{
    public uint Id;
    public Evader Body;
    public DodgeMemory Dodging;
    public double Reload;
    public int Hits;
}

sealed class Torpedo
{
    public Chaser Body;
    public Launch Launch;
    public SeekerMemory Seeker;
    public HomingMemory Homing;
}

static class SubmarineDuel
{
    const double Dt = 0.05;
    const double TorpedoSpeed = 22;
    const double Hearing = 900;
    static readonly Vec3 up = new Vec3(0, 0, 1);
    static readonly HomingSettings homing = new HomingSettings { WorldUp = up };
    static readonly SeekerSettings seeker = new SeekerSettings
    {
        ArmingTime = 4, TransitTime = 3, Lifetime = 60, Range = 500, Cone = Guidance.Degrees(60), FuseRadius = 2, CircleAxis = up,
    };
    static readonly Terrain sea = new Terrain { HasFloor = true, Floor = -200, HasCeiling = true, Ceiling = 0, Clearance = 5 };

    static readonly Boat[] boats =
    {
        new Boat { Id = 1, Body = new Evader { Position = new Vec3(-700, 0, -60), Velocity = new Vec3(14, 0, 0), TurnRate = 0.5, Radius = 6 } },
        new Boat { Id = 2, Body = new Evader { Position = new Vec3(700, 250, -150), Velocity = new Vec3(-6, 0, 0), TurnRate = 0.03, Radius = 9 } },
    };
    static readonly List<Torpedo> torpedoes = new List<Torpedo>();
    static readonly Contact[] contacts = new Contact[2];
    static readonly Threat[] threats = new Threat[8];

    static void Fire(Boat boat, Boat enemy)
    {
        boat.Reload -= Dt;
        if (boat.Reload > 0) return;
        AimResult aim = Guidance.Aim(
            new Shooter { Position = boat.Body.Position },
            new Shot { Speed = TorpedoSpeed, Range = Hearing },
            new AimTarget { Position = enemy.Body.Position, Velocity = enemy.Body.Velocity });
        if (aim.Status != Status.Ok || (enemy.Body.Position - boat.Body.Position).Length > Hearing) return;
        var body = new Chaser { Position = aim.Muzzle, Heading = aim.Direction, Speed = TorpedoSpeed, TurnRate = 0.15 };
        torpedoes.Add(new Torpedo { Body = body, Launch = new Launch { ShooterId = boat.Id } });
        boat.Reload = 10;
    }

    static Vec3 Stalk(Evader body, Vec3 enemy)
    {
        var chaser = new Chaser { Position = body.Position, Heading = body.Velocity, Speed = body.Velocity.Length, TurnRate = body.TurnRate };
        var settings = new HomingSettings { Law = HomingLaw.Pursuit, PlaneNormal = up };
        var memory = new HomingMemory();
        Steer steer = Guidance.Home(chaser, new HomingTarget { Position = enemy }, ref memory, Dt, settings);
        return steer.Heading * steer.Speed;
    }

    static void Sail(Boat boat, Boat enemy)
    {
        int count = 0;
        foreach (Torpedo torpedo in torpedoes)
        {
            if (torpedo.Launch.ShooterId == boat.Id || count == threats.Length) continue;
            Chaser body = torpedo.Body;
            threats[count++] = new Threat { Position = body.Position, Velocity = body.Heading * body.Speed, TurnRate = body.TurnRate, Radius = 2 };
        }
        Dodge dodge = Guidance.Dodge(boat.Body, threats.AsSpan(0, count), ref boat.Dodging, Dt, new DodgeSettings { PlaneNormal = up });
        boat.Body.Velocity = count == 0 ? Stalk(boat.Body, enemy.Body.Position) : dodge.Velocity;
        boat.Body.Position += boat.Body.Velocity * Dt;
    }

    /// <summary>Returns whether its run is over.</summary>
    static bool Run(Torpedo torpedo)
    {
        // [torpedo]
        Seeking seeking = Guidance.Seek(torpedo.Body, torpedo.Launch, contacts, ref torpedo.Seeker, Dt, seeker);
        if (seeking.Changed) torpedo.Homing = new HomingMemory();
        Steer steer = seeking.Phase == SeekerPhase.Hunting
            ? Guidance.Home(torpedo.Body, seeking.Target, ref torpedo.Homing, Dt, homing)
            : Guidance.SteerBy(torpedo.Body, seeking.AngularVelocity, Dt, homing);
        steer = Guidance.KeepClearOfTerrain(torpedo.Body, steer, sea, Dt, homing);
        torpedo.Body.Heading = steer.Heading;
        torpedo.Body.Position += steer.Displacement;
        // [/torpedo]
        if (seeking.Phase == SeekerPhase.Detonated) ++boats[seeking.TargetId - 1].Hits;
        return seeking.Phase == SeekerPhase.Detonated || seeking.Phase == SeekerPhase.Spent;
    }

    static int Main()
    {
        double time = 0;
        for (; time < 300 && boats[0].Hits < 2 && boats[1].Hits < 2; time += Dt)
        {
            for (int i = 0; i < 2; ++i)
            {
                Evader body = boats[i].Body;
                contacts[i] = new Contact { Id = boats[i].Id, Position = body.Position, Velocity = body.Velocity, Radius = body.Radius };
                Fire(boats[i], boats[1 - i]);
            }
            for (int i = 0; i < 2; ++i) Sail(boats[i], boats[1 - i]);
            torpedoes.RemoveAll(Run);
        }
        Console.WriteLine($"after {time:F0} s the nimble boat has taken {boats[0].Hits} hits and the slow one {boats[1].Hits}");
        return boats[0].Hits < 2 && boats[1].Hits >= 2 ? 0 : 1;
    }
}
