@tool
class_name SkuaWeapon
extends Resource
## One kind of missile, for a [SkuaMissile] or a [SkuaSwarm]. [code]skua tune --save[/code] writes these.

## At launch, in metres a second, or pixels a second in 2D.
@export_range(0, 1000, 0.01, "or_greater") var speed: float = 60
## The fastest that it can turn.
@export_range(0, 720, 0.1, "radians_as_degrees", "or_greater", "suffix:°/s") var turn_rate: float = PI * 2 / 3
## It hits within this distance of its target, plus the radius of the target's [SkuaTarget].
@export_range(0, 100, 0.01, "or_greater") var radius: float = 1
## 0 for no limit.
@export_range(0, 60, 0.01, "or_greater", "suffix:s") var lifetime: float = 0
## Above 0, it is a missile in space: it keeps its velocity when it turns, and steers with an engine of this
## acceleration. Its law is then not used.
@export_range(0, 1000, 0.01, "or_greater") var thrust: float = 0
## For how long its tank lasts at full thrust.
@export_range(0, 30, 0.01, "or_greater", "suffix:s") var burn_time: float = 4
## How it spends that fuel.
@export var powered: SkuaPoweredSettings
## Its guidance law, motor and torque. Leave it empty for the default law at a steady speed.
@export var homing: SkuaHomingSettings
## With a seeker, it finds its own target among the [SkuaTarget] nodes, and can lose it or be decoyed.
@export var seeker: SkuaSeekerSettings
## Deliberate flaws: a slow reaction, an aiming error, a weave, and curves for its speed and turn rate.
@export var feel: SkuaFeelSettings


# A copy of the homing settings for a 2D game, with a plane's normal, or for a 3D one, with zero.
func _homing_for(plane_normal: Vector3) -> SkuaHomingSettings:
	var settings: SkuaHomingSettings = SkuaHomingSettings.new() if homing == null else homing.duplicate()
	if plane_normal != Vector3.ZERO:
		settings.plane_normal = plane_normal
		settings.world_up = plane_normal
	return settings
