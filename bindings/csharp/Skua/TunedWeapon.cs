// Mono's compiler does not reference the JSON parser unless it is told to, so there this is left out by default.
#if NET || NETSTANDARD || UNITY_2021_3_OR_NEWER || SKUA_JSON
using System;
using System.Xml.Linq;

namespace Skua
{
    /// <summary>One kind of missile, as <c>skua tune --save</c> writes it in JSON.</summary>
    public sealed class TunedWeapon
    {
        /// <summary>For Chaser.Speed.</summary>
        public double Speed;
        /// <summary>For Chaser.TurnRate, in radians a second.</summary>
        public double TurnRate;
        /// <summary>Its own. Add it to HomingTarget.Radius.</summary>
        public double Radius;
        /// <summary>Seconds; 0 for no limit.</summary>
        public double Lifetime;
        /// <summary>Above 0 for a missile with an engine: its Craft.Acceleration, for HomePowered.</summary>
        public double Thrust;
        /// <summary>Its fuel is its thrust times this.</summary>
        public double BurnTime;
        public PoweredSettings Powered;
        public HomingSettings Homing;
        public SeekerSettings? Seeker;
        public FeelSettings? Feel;

        /// <summary>Keys that are left out keep their defaults.</summary>
        /// <exception cref="FormatException">It is not JSON, or a key is unknown or of the wrong type.</exception>
        public static TunedWeapon FromJson(string text)
        {
            var weapon = new TunedWeapon();
            foreach (XElement field in Json.FieldsOf(Json.Parse(text)))
            {
                switch (field.Name.LocalName)
                {
                    case "speed": weapon.Speed = Json.ReadDouble(field); break;
                    case "turnRate": weapon.TurnRate = Json.ReadDouble(field); break;
                    case "radius": weapon.Radius = Json.ReadDouble(field); break;
                    case "lifetime": weapon.Lifetime = Json.ReadDouble(field); break;
                    case "thrust": weapon.Thrust = Json.ReadDouble(field); break;
                    case "burnTime": weapon.BurnTime = Json.ReadDouble(field); break;
                    case "powered": weapon.Powered = Json.ReadPoweredSettings(field); break;
                    case "homing": weapon.Homing = Json.ReadHomingSettings(field); break;
                    case "seeker": weapon.Seeker = Json.ReadSeekerSettings(field); break;
                    case "feel": weapon.Feel = Json.ReadFeelSettings(field); break;
                    default: throw Json.Fault(field, "is not a known key");
                }
            }
            return weapon;
        }
    }
}
#endif
