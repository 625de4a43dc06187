using UnityEngine;

namespace Skua
{
    /// <summary>Pushes its ship along its own forward axis. The ShipAutopilot above it fires it.</summary>
    [AddComponentMenu("Skua/Ship Thruster")]
    public sealed class ShipThruster : MonoBehaviour
    {
        [Tooltip("Newtons at full throttle.")] public float maxForce = 100;
        [Tooltip("It can also push the other way. It then has no gimbal.")] public bool reversible;
        [Tooltip("The fraction of its force that is left."), Range(0, 1)] public float health = 1;
        [Tooltip("Degrees that it can swivel."), Range(0, 90)] public float gimbal;
        [Tooltip("Seconds from no thrust to full.")] public float spoolTime;

        /// <summary>What it is doing, from -1 to 1, for your own effects.</summary>
        public float Throttle { get; internal set; }

        internal Thruster Describe(Transform ship)
        {
            Quaternion toShip = Quaternion.Inverse(ship.rotation);
            return new Thruster
            {
                Position = (toShip * (transform.position - ship.position)).ToSkua(),
                Direction = (toShip * transform.forward).ToSkua(),
                Max = maxForce,
                Min = reversible ? -1 : 0,
                Health = health,
                Gimbal = reversible ? 0 : Guidance.Degrees(gimbal),
                SpoolTime = spoolTime,
            };
        }
    }
}
