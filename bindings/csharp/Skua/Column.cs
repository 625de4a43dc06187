using System;
using System.Runtime.InteropServices;

namespace Skua
{
    /// <summary>
    /// One number or vector for each of many things, where the game keeps it: nothing is copied. Arrays of
    /// float, double, Vec2 and Vec3 convert by themselves. An input left out reads as zeros.
    /// </summary>
    public ref struct Column
    {
        internal Span<byte> Bytes;
        int stride;
        int numberSize;
        int axes;

        /// <summary>Floats within any struct, such as an engine's Vector3.</summary>
        /// <param name="items">One for each thing.</param>
        /// <param name="axes">1 for a number; 2 or 3 for a vector.</param>
        /// <param name="offset">Bytes from the start of an item to its number, or its x.</param>
        public static Column Floats<T>(Span<T> items, int axes, int offset = 0) where T : struct =>
            Within(items, axes, offset, sizeof(float));

        /// <summary>As Floats, for doubles.</summary>
        public static Column Doubles<T>(Span<T> items, int axes, int offset = 0) where T : struct =>
            Within(items, axes, offset, sizeof(double));

        public static implicit operator Column(float[] items) => Floats<float>(items, 1);
        public static implicit operator Column(double[] items) => Doubles<double>(items, 1);
        public static implicit operator Column(Vec2[] items) => Doubles<Vec2>(items, 2);
        public static implicit operator Column(Vec3[] items) => Doubles<Vec3>(items, 3);

        /// <summary>A column that gives every thing this one's first value.</summary>
        public static Column Shared(Column column)
        {
            column.stride = 0;
            return column;
        }

        static Column Within<T>(Span<T> items, int axes, int offset, int numberSize) where T : struct
        {
            if (axes < 1 || axes > 3) throw new ArgumentOutOfRangeException(nameof(axes), "Must be 1, 2 or 3.");
            var column = new Column { numberSize = numberSize, axes = axes };
            if (items.IsEmpty) return column;
            Span<byte> bytes = MemoryMarshal.AsBytes(items);
            column.stride = bytes.Length / items.Length;
            if (offset < 0 || offset > column.stride - axes * numberSize)
                throw new ArgumentOutOfRangeException(nameof(offset), "The numbers do not lie within an item.");
            column.Bytes = bytes.Slice(offset);
            return column;
        }

        internal unsafe NativeColumn Describe(byte* pinned, int count, string name, bool isVector, bool isNeeded)
        {
            if (count == 0 || (axes == 0 && !isNeeded)) return new NativeColumn();
            if (axes == 0) throw new ArgumentException(name + " is needed.");
            if (isVector != axes > 1) throw new ArgumentException(name + (isVector ? " holds vectors." : " holds numbers."));
            if ((long)(count - 1) * stride + axes * numberSize > Bytes.Length)
                throw new ArgumentException(name + " has fewer items than the batch has rows.");
            return new NativeColumn
            {
                Data = pinned,
                Stride = stride,
                Type = numberSize == sizeof(float) ? NumberType.Float32 : NumberType.Float64,
                AxisCount = axes == 2 ? 2 : 0,
            };
        }
    }
}
