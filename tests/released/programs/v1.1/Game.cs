// A game written against 1.1, with each kind of thing that it added to the C# wrapper. Never edited.
using System;
using Skua;

static class Game
{
    const double Dt = 0.02;

    static void Require(bool holds, string what)
    {
        if (!holds) throw new Exception(what);
    }

    static void Main()
    {
        var ship = new Craft { Velocity = new Vec3(40, 0, 0), Acceleration = 30, TurnRate = 2, Radius = 2 };
        var tracking = new TrackMemory();
        Track enemy = Guidance.Track(new Sighting { Position = new Vec3(200, 0, 0) }, ref tracking, Dt);
        Require(enemy.Position.X == 200, "a track");

        var combat = new CombatMemory();
        Attack attack = Guidance.Attack(ship, new Shot { Speed = 300 }, new Opponent { Position = enemy.Position, Radius = 5 },
            new Threat[0], ref combat, Dt, new AttackSettings { Style = CombatStyle.HitAndRun });
        Require(attack.Manoeuvre.Index == 0, "an attack");

        var assignments = new Assignment[1];
        Guidance.AssignTargets(new[] { new Attacker { Speed = 100 } }, new[] { new AssignTarget { Id = 7, Position = enemy.Position } }, assignments);
        Require(assignments[0].TargetId == 7, "sharing out");

        var wingmen = new Wingman[1];
        var formation = new FormationMemory();
        Guidance.ArrangeFormation2D(new Vec2(), new Vec2(), 0, wingmen, ref formation, Dt,
            new FormationSettings { Shape = FormationShape.Column, Spacing = 20 });
        Require(wingmen[0].Offset.X == -20, "a formation");

        var pilot = new PilotMemory();
        var avoidance = new AvoidMemory();
        var wall = new Shape { Kind = ShapeKind.Plane, Position = new Vec3(60, 0, 0), Normal = new Vec3(-1, 0, 0) };
        Manoeuvre order = Guidance.Wander(ship, new Vec3(900, 0, 0), ref pilot, Dt);
        order = Guidance.KeepClearOfShapes(ship, order, new Obstacle[0], new[] { wall }, ref avoidance, Dt);
        Require(order.Phase == PilotPhase.Avoiding, "a wall");

        var diver = new Chaser { Position = new Vec3(0, 0, 60), Heading = new Vec3(1, 0, -1), Speed = 60, TurnRate = 1 };
        var upright = new HomingSettings { WorldUp = new Vec3(0, 0, 1) };
        var homing = new HomingMemory();
        Steer dive = Guidance.Home(diver, new HomingTarget { Position = new Vec3(900, 0, -840) }, ref homing, Dt, upright);
        var ground = new Level { Heights = new[] { 35.0 }, Clearance = 5 };
        Require(Guidance.KeepClearOfLevel(diver, dive, ground, Dt, upright).Heading.Z > dive.Heading.Z, "a height field");
        Console.WriteLine("A C# game written against 1.1 runs.");
    }
}
