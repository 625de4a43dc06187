using System;

namespace Skua
{
    /// <summary>The C interface, and the conversions to and from its structs.</summary>
    static unsafe partial class Native
    {
#if SKUA_INTERNAL || ((UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR)
        const string Library = "__Internal";
#else
        const string Library = "skua";
#endif

        internal static byte In(bool flag) => flag ? (byte)1 : (byte)0;
        internal static bool Out(byte flag) => flag != 0;

        internal static double* In(ReadOnlySpan<double> items)
        {
            var copies = (double*)Arena.Reserve((long)items.Length * sizeof(double));
            for (int i = 0; i < items.Length; ++i) copies[i] = items[i];
            return copies;
        }
    }
}
