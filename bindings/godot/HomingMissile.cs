using Godot;
using Skua;

/// <summary>For Godot 4: a node that flies along its -Z and onto a target, then frees itself.</summary>
public partial class HomingMissile : Node3D
{
    [Signal] public delegate void HitEventHandler(Vector3 point);

    [Export] public CharacterBody3D Target { get; set; }
    [Export] public float HitRadius { get; set; } = 1;
    [Export] public float Speed { get; set; } = 30;
    [Export] public float TurnDegreesPerSecond { get; set; } = 120;

    HomingMemory memory;

    public override void _PhysicsProcess(double delta)
    {
        Vector3 forward = -GlobalTransform.Basis.Z.Normalized();
        if (!IsInstanceValid(Target))
        {
            GlobalPosition += forward * (Speed * (float)delta);
            return;
        }
        var chaser = new Chaser
        {
            Position = ToSkua(GlobalPosition),
            Heading = ToSkua(forward),
            Speed = Speed,
            TurnRate = Guidance.Degrees(TurnDegreesPerSecond),
        };
        var target = new HomingTarget { Position = ToSkua(Target.GlobalPosition), Velocity = ToSkua(Target.Velocity), Radius = HitRadius };
        Steer steer = Guidance.Home(chaser, target, ref memory, delta, new HomingSettings { WorldUp = new Vec3(0, 1, 0) });
        Touch touch = Guidance.FirstTouch(
            new Capsule { Position = chaser.Position, Velocity = steer.Displacement / delta },
            new Capsule { Position = target.Position, Velocity = target.Velocity, Radius = HitRadius }, delta);
        GlobalPosition += ToGodot(steer.Displacement);
        LookAt(GlobalPosition + ToGodot(steer.Heading), GlobalTransform.Basis.Y);
        if (touch.Status != Status.Ok) return;
        EmitSignal(SignalName.Hit, ToGodot(touch.Point));
        QueueFree();
    }

    static Vec3 ToSkua(Vector3 v) => new Vec3(v.X, v.Y, v.Z);
    static Vector3 ToGodot(Vec3 v) => new Vector3((float)v.X, (float)v.Y, (float)v.Z);
}
