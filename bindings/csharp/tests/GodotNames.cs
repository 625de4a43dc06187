// The manual's aliases settle the two names that Skua and Godot share. This compiles only if they do.
using Godot;
using Skua;
using Curve = Godot.Curve;
using RigidBody2D = Godot.RigidBody2D;

namespace Godot
{
    public class Curve { }
    public class RigidBody2D { public float Mass = 2; }
    public class Node { }
}

class Ship : RigidBody2D
{
    public Curve Turning = new Curve();
    public Node Target = new Node();
    public Chaser2D Chaser = new Chaser2D();

    static int Main() => new Skua.RigidBody2D { Mass = new Ship().Mass }.Mass == 2 ? 0 : 1;
}
