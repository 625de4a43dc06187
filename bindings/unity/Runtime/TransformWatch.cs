using UnityEngine;

namespace Skua
{
    /// <summary>Estimates a transform's velocity and acceleration. It should move in FixedUpdate or by physics.</summary>
    struct TransformWatch
    {
        Transform watched;
        TrackMemory memory;
        Vec3 lastPosition;

        /// <summary>Call it once in each FixedUpdate.</summary>
        public Track Update(Transform target, double dt)
        {
            // An interpolated body's transform is drawn behind the physics, so the body itself is asked.
            var body = target.GetComponent<Rigidbody>();
            Vec3 position = (body != null ? body.position : target.position).ToSkua();
            bool isNew = target != watched;
            // Track takes a position that stays the same for a snapshot that is being held, and carries it forward.
            bool isAtRest = (position - lastPosition).Length == 0;
            if (isNew || isAtRest) memory = new TrackMemory();
            watched = target;
            lastPosition = position;
            Track track = Guidance.Track(new Sighting { Position = position, NoVelocity = true }, ref memory, dt);
            track.Restarted = isNew || (track.Restarted && !isAtRest);
            return track;
        }
    }
}
