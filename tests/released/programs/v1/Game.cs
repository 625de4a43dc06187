// A game written against 1.0, with each kind of thing that the C# wrapper has. Never edited.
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
        Vec2 flat = -(new Vec2(1, 2) + new Vec2(5, 9) - new Vec2(0, 3)) * 2 / -4;
        Vec3 solid = -(new Vec3(1, 2, 0) + new Vec3(5, 9, 0) - new Vec3(0, 3, 0)) * 2 / -4;
        Require(flat.Length == 5 && Vec2.Dot(flat, flat) == Vec3.Dot(solid, solid) && solid.Length == 5, "vectors");
        Require(new Quat(0, 0, 0, 1).W == new Quat().W && Guidance.InDegrees(Guidance.Degrees(180)) == 180, "angles");

        var stream = new RandomStream { State = 1 };
        Require(Guidance.RandomShare(ref stream) != Guidance.RandomShare(ref stream), "random numbers");
        var ramp = new Curve { Keys = new[] { new CurveKey(), new CurveKey { At = 2, Value = 4 } }, After = CurveWrap.PingPong };
        Require(Guidance.EvaluateCurve(ramp, 3) == 2, "a curve");
        AimResult2D shot = Guidance.Aim2D(new Shooter2D(), new Shot { Speed = 10 }, new AimTarget2D { Position = flat });
        Require(shot.Status == Status.Ok && Math.Abs(shot.Time - 0.5) < 1e-9, "a shot");

        var engine = new Thruster { Direction = new Vec3(1, 0, 0), Max = 10 };
        var firings = new Firing[1];
        var warm = new AllocationMemory();
        Guidance.Allocate(new Layout { Thrusters = new[] { engine } }, new Vec3(5, 0, 0), new Vec3(), firings, ref warm, Dt);
        Require(Math.Abs(firings[0].Throttle - 0.5) < 1e-3, "a throttle");
        var mount = new Launcher { ArcCount = 1, Arcs = new[] { new BearingArc { Width = 1 } } };
        Require(mount.Arcs[0].Width == 1, "a fixed array");

        Vec3[] positions = { new Vec3() }, headings = { new Vec3(1, 0, 0) }, steps = { new Vec3() };
        Vec2[] targets = { new Vec2(-100, 80) };
        var memories = new HomingMemory[1];
        for (int tick = 0; (positions[0] - new Vec3(-100, 80, 0)).Length > 2; ++tick)
        {
            Require(tick < 500, "a batch");
            var inputs = new HomingInputs
            {
                Position = positions,
                Heading = Column.Doubles<Vec3>(headings, 3),
                Speed = Column.Shared(new[] { 60.0 }),
                TurnRate = Column.Floats<float>(new[] { 1.5f }, 1, 0),
                TargetPosition = targets,
            };
            Guidance.HomeBatch(inputs, new HomingOutputs { Heading = headings, Displacement = steps }, memories, Dt);
            positions[0] += steps[0];
        }
        Console.WriteLine("A C# game written against 1.0 runs.");
    }
}
