using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Threading.Tasks;
using Skua;
using static Checks;

static class WrapperTests
{
    static readonly Chaser chaser = new Chaser { Heading = new Vec3(1, 0, 0), Speed = 60, TurnRate = 1.5 };
    static readonly HomingTarget target = new HomingTarget { Position = new Vec3(200, 3, 1), Velocity = new Vec3(0, 2, 0) };
    static readonly Layout2D layout = new Layout2D
    {
        Thrusters = new[] { -1, 1 }
            .Select(y => new Thruster2D { Position = new Vec2(0, y), Direction = new Vec2(1, 0), Max = 10 }).ToArray(),
    };

    struct Body
    {
        public int Id;
        public float X, Y, Z;
    }

    static void Main() => RunAll(typeof(WrapperTests));

    public static void ATunedWeaponIsRead()
    {
        TunedWeapon weapon = TunedWeapon.FromJson(System.IO.File.ReadAllText("torpedo.json"));
        Equal(weapon.Speed, 100);
        Equal(weapon.Homing.Law, HomingLaw.Zem);
        Equal(weapon.Homing.TurnEarly, true);
        Equal(weapon.Homing.Gain, 5);
        Near(weapon.Seeker.Value.Cone, Guidance.Degrees(120));
        Equal(weapon.Seeker.Value.ScanInterval, 0);
        Equal(weapon.Feel.Value.Seed, 7UL);
        Near(Guidance.EvaluateCurve(weapon.Feel.Value.TurnByAge, 0.9), 0.5);
        Near(Guidance.EvaluateCurve(weapon.Feel.Value.TurnByAge, 1.5), 0.9);
        foreach (string bad in new[] { "", "[]", "{", "{\"homing\": {\"gian\": 1}}", "{\"speed\": \"1\"}" })
            Throws<FormatException>(() => TunedWeapon.FromJson(bad));
    }

    static Steer Home(HomingSettings settings)
    {
        var memory = new HomingMemory();
        return Guidance.Home(chaser, target, ref memory, 0.02, settings);
    }

    public static void FieldsLeftOutTakeTheLibrarysDefaults()
    {
        var homing = new HomingSettings { Law = HomingLaw.Automatic, MaxSpeed = 3 };
        Equal(homing.Gain, 5.0);
        Equal((new Contact[1])[0].Visible, true);
        Equal(Home(new HomingSettings { Law = HomingLaw.Pn }), Home(new HomingSettings { Law = HomingLaw.Pn, Gain = 5 }));
        Equal(Home(new HomingSettings { Law = HomingLaw.Pn, Gain = 0 }).Heading, chaser.Heading);
        var shooter = new Shooter { Velocity = new Vec3(5, 0, 0) };
        Near(Guidance.Aim(shooter, new Shot { Speed = 10 }, new AimTarget { Position = new Vec3(30, 0, 0) }).Time, 2);
    }

    public static void BadArgumentsAreInvalidOrThrow()
    {
        Equal(Home(new HomingSettings { Law = (HomingLaw)99 }).Status, Status.Invalid);
        Equal(Home(new HomingSettings { MaxSpeed = double.NaN }).Status, Status.Invalid);
        Equal(Guidance.PlanSalvo(new Battle(), new SalvoShot[0]).Status, Status.Invalid);
        Throws<ArgumentException>(() => Guidance.HomeBatch(new HomingInputs(), new HomingOutputs(), new HomingMemory[2], 1));
        Throws<ArgumentException>(() => Batch(new Body[2], new Vec3[1], new HomingMemory[2]));
        Throws<ArgumentOutOfRangeException>(() => Column.Floats<Body>(new Body[1], 3, 8));
        Throws<ArgumentException>(() => new Launcher { Arcs = new BearingArc[5] }.ToString());
    }

    public static void EveryFunctionWithoutASpanSurvivesBlankArguments()
    {
        var plain = typeof(Guidance).GetMethods(BindingFlags.Public | BindingFlags.Static)
            .Where(method => !method.GetParameters().Any(each => each.ParameterType.Name.Contains("Span"))).ToArray();
        foreach (MethodInfo method in plain) method.Invoke(null, new object[method.GetParameters().Length]);
        Equal(plain.Length > 60, true);
    }

    public static void EveryImportIsInTheLibrary() => Marshal.PrelinkAll(typeof(Guidance).Assembly.GetType("Skua.Native"));

    static readonly Vec3[] motion = { target.Position, target.Velocity };
    static readonly double[] limits = { chaser.Speed, chaser.TurnRate };

    static Status Batch(Body[] bodies, Vec3[] headings, HomingMemory[] memories)
    {
        var inputs = new HomingInputs
        {
            Position = Column.Floats<Body>(bodies, 3, 4),
            Heading = headings,
            Speed = Column.Shared(limits),
            TurnRate = Column.Shared(Column.Doubles(limits.AsSpan(1), 1)),
            TargetPosition = Column.Shared(motion),
            TargetVelocity = Column.Shared(Column.Doubles(motion.AsSpan(1), 3)),
        };
        return Guidance.HomeBatch(inputs, new HomingOutputs { Heading = headings }, memories, 0.02);
    }

    public static void ABatchGivesTheBitsOfSingleCalls()
    {
        Body[] bodies = Enumerable.Range(0, 37).Select(i => new Body { Id = i, X = i, Y = -i, Z = 2 * i }).ToArray();
        Vec3[] headings = Enumerable.Repeat(chaser.Heading, 37).ToArray();
        Equal(Batch(bodies, headings, new HomingMemory[37]), Status.Ok);
        foreach (Body body in bodies)
        {
            Chaser one = chaser;
            one.Position = new Vec3(body.X, body.Y, body.Z);
            var memory = new HomingMemory();
            Equal(headings[body.Id], Guidance.Home(one, target, ref memory, 0.02).Heading);
        }
    }

    public static void ABatchOfGunsAimsAsSingleCallsDo()
    {
        Vec3[] guns = { new Vec3(0, 0, 0), new Vec3(5, 6, 7) };
        Vec3[] targets = { new Vec3(90, 0, 0), new Vec3(0, 90, 0) };
        var directions = new Vec3[2];
        var shot = new Shot { Speed = 100 };
        Guidance.AimBatch(new AimInputs { Position = guns, TargetPosition = targets }, new AimOutputs { Direction = directions }, 2, shot);
        Equal(Guidance.Aim(new Shooter { Position = guns[1] }, shot, new AimTarget { Position = targets[1] }).Direction, directions[1]);
    }

    public static void APreparedLayoutAllocates()
    {
        var layout = new Layout { Thrusters = new[] { new Thruster { Direction = new Vec3(1, 0, 0), Max = 10 } } };
        var prepared = new double[Guidance.PreparedLayoutCount(layout)];
        Guidance.PrepareLayout(layout, prepared);
        var firings = new Firing[1];
        var memory = new AllocationMemory();
        Guidance.AllocatePrepared(prepared, new Vec3(4, 0, 0), new Vec3(0, 0, 0), firings, ref memory, 0);
        Near(firings[0].Throttle, 0.4);
    }

    public static void ATrackFindsAVelocitySinglyAndInABatch()
    {
        var memory = new TrackMemory();
        var memories = new TrackMemory[1];
        var velocities = new Vec3[1];
        for (int tick = 0; tick < 3; ++tick)
        {
            Vec3[] positions = { new Vec3(tick, 0, 0) };
            Guidance.TrackBatch(new TrackInputs { Position = positions }, new TrackOutputs { Velocity = velocities }, memories, 0.1);
            Track single = Guidance.Track(new Sighting { Position = positions[0], NoVelocity = true }, ref memory, 0.1);
            Equal(single.Velocity, velocities[0]);
        }
        Near(velocities[0].X, 10);
    }

    public static void ViewsFixedArraysAndScratchCrossOnManyThreads() => Parallel.For(0, 16, _ =>
    {
        var firings = new Firing2D[2];
        var memory = new AllocationMemory();
        Guidance.Allocate2D(layout, new Vec2(10, 0), 2, firings, ref memory, 0);
        Near(firings[0].Throttle, 0.6, 1e-3);
        Near(Guidance.MeasureLimits2D(layout).Motions[0], 20, 1e-3);
        Near(Guidance.MostThrust2D(layout, new Vec2(5, 0), 0).Multiple, 4, 1e-3);
        var request = new TransferRequest2D { Mu = 1, From = new Vec2(1, 0), To = new Vec2(0, 1), Time = Math.PI / 2 };
        Near(Guidance.Transfer2D(request).Departures[0].Y, 1);
        Equal(Guidance.WrapNear(new Vec3(9, 1, 2), new Vec3(), new Vec3(10, 0, 0)), new Vec3(-1, 1, 2));
    });

    public static void ATickMakesNoGarbage()
    {
        var bodies = new Body[9];
        Vec3[] headings = Enumerable.Repeat(chaser.Heading, 9).ToArray();
        var memories = new HomingMemory[9];
        var firings = new Firing2D[2];
        var contacts = new[] { new Contact { Id = 1, Position = target.Position } };
        var allocation = new AllocationMemory();
        var seeker = new SeekerMemory();
        var pilot = new PilotMemory();
        long before = 0;
        for (int tick = 0; tick < 100; ++tick)
        {
            if (tick == 2) before = GC.GetAllocatedBytesForCurrentThread();
            Home(new HomingSettings { Gain = 3 });
            Batch(bodies, headings, memories);
            Guidance.Allocate2D(layout, new Vec2(10, 0), 2, firings, ref allocation, 0.02);
            Guidance.Seek(chaser, new Launch(), contacts, ref seeker, 0.02);
            Guidance.Arrive(new Craft { Acceleration = 5 }, target.Position, ref pilot, 0.02);
        }
        Equal(GC.GetAllocatedBytesForCurrentThread() - before, 0);
        GC.KeepAlive(new byte[100]);
        Equal(GC.GetAllocatedBytesForCurrentThread() > before, true);
    }
}
