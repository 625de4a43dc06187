// A missile hits a turning target.
using System;
using Skua;

static class Missile
{
    static int Main()
    {
        // [missile]
        const double dt = 1.0 / 60;
        var missile = new Chaser { Heading = new Vec3(1, 0, 0), Speed = 60, TurnRate = Guidance.Degrees(90) };
        var target = new HomingTarget { Position = new Vec3(200, 150, 40), Radius = 2 };
        var settings = new HomingSettings { Law = HomingLaw.Automatic }; // the rest keep their defaults
        var memory = new HomingMemory(); // one for each missile; copy it to roll back

        for (double time = 0; time < 10; time += dt)
        {
            target.Velocity = new Vec3(Math.Cos(0.6 * time), Math.Sin(0.6 * time), 0) * 25;
            Steer steer = Guidance.Home(missile, target, ref memory, dt, settings);
            Touch touch = Guidance.FirstTouch(
                new Capsule { Position = missile.Position, Velocity = steer.Displacement / dt },
                new Capsule { Position = target.Position, Velocity = target.Velocity, Radius = 2 }, dt);
            if (touch.Status == Status.Ok)
            {
                Console.WriteLine($"hit after {time + touch.Time:F3} s");
                return 0;
            }
            missile.Heading = steer.Heading;
            missile.Position += steer.Displacement;
            target.Position += target.Velocity * dt;
        }
        // [/missile]
        Console.WriteLine("missed");
        return 1;
    }
}
