@tool
class_name SkuaGun
extends Resource
## One kind of gun, for a [SkuaGunTurret], or for a [SkuaPilot] that has it fixed along its nose.

## Of its shots, in metres a second, or pixels a second in 2D. 0 is a beam, which arrives at once.
@export_range(0, 2000, 0.01, "or_greater") var speed: float = 100
## How far its shots reach; 0 for no limit.
@export_range(0, 2000, 0.01, "or_greater") var reach: float = 0
## 0 holds fire.
@export_range(0, 20, 0.01, "or_greater", "suffix:/s") var fire_rate: float = 1
## From the pivot, or the ship's centre, to where shots start.
@export_range(0, 50, 0.01, "or_greater") var barrel_length: float = 0
## A scene to launch for each shot, and to free once it is spent. If it is a RigidBody, it is given its velocity,
## and the aim allows for its gravity and damping. Otherwise, use the [code]fired[/code] signal.
@export var projectile: PackedScene
## For shots of your own: they fall under the project's default gravity.
@export var shots_fall: bool = false
## Of one hit, for a [SkuaFireControl].
@export_range(0.01, 100, 0.01, "or_greater") var damage: float = 1
## How often a shot is expected to hit, for a [SkuaFireControl].
@export_range(0, 1, 0.01) var hit_chance: float = 1
