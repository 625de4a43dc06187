#if NET || NETSTANDARD || UNITY_2021_3_OR_NEWER || SKUA_JSON
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Xml;
using System.Xml.Linq;

namespace Skua
{
    /// <summary>
    /// Reads a weapon's values. The only JSON parser in netstandard2.1, and so in Unity, presents a document as
    /// XML, with each value's kind in its "type" attribute.
    /// </summary>
    static partial class Json
    {
        internal static XElement Parse(string text)
        {
            try
            {
                byte[] bytes = Encoding.UTF8.GetBytes(text);
                return XElement.Load(JsonReaderWriterFactory.CreateJsonReader(bytes, XmlDictionaryReaderQuotas.Max));
            }
            catch (Exception error) when (error is XmlException || error is InvalidOperationException)
            {
                throw new FormatException("The weapon is not valid JSON: " + error.Message, error);
            }
        }

        internal static FormatException Fault(XElement json, string cause)
        {
            IEnumerable<string> keys = json.AncestorsAndSelf().Reverse().Skip(1).Select(each => each.Name.LocalName);
            return new FormatException(string.Join(".", new[] { "weapon" }.Concat(keys)) + " " + cause);
        }

        static XElement OfType(XElement json, string type, string cause) =>
            (string)json.Attribute("type") == type ? json : throw Fault(json, cause);

        internal static IEnumerable<XElement> FieldsOf(XElement json) => OfType(json, "object", "must be an object").Elements();

        internal static double ReadDouble(XElement json) =>
            double.Parse(OfType(json, "number", "must be a number").Value, CultureInfo.InvariantCulture);

        static ulong ReadUint64(XElement json) =>
            ulong.TryParse(OfType(json, "number", "must be a number").Value, out ulong number)
                ? number
                : throw Fault(json, "must be a whole number, 0 or more");

        static bool ReadBool(XElement json) => OfType(json, "boolean", "must be true or false").Value == "true";

        static T ReadEnum<T>(XElement json) where T : struct =>
            Enum.TryParse(OfType(json, "string", "must be a name").Value, true, out T choice)
                ? choice
                : throw Fault(json, "is not a known choice");

        static Curve ReadCurve(XElement json)
        {
            var curve = new Curve();
            foreach (XElement field in FieldsOf(json))
            {
                switch (field.Name.LocalName)
                {
                    case "keys": curve.Keys = OfType(field, "array", "must be a list").Elements().Select(ReadCurveKey).ToArray(); break;
                    case "before": curve.Before = ReadEnum<CurveWrap>(field); break;
                    case "after": curve.After = ReadEnum<CurveWrap>(field); break;
                    default: throw Fault(field, "is not a known key");
                }
            }
            return curve;
        }
    }
}
#endif
