// Pictures as SVG. Shapes are given in the data's own units, y up, and the frame is fitted round them.
#pragma once

#include <string>
#include <vector>

#include "skua/math.h"

namespace skua::io {

/// Each series has its own colour and, for lines, its own dashes. Series -1 is a neutral grey.
struct Pen {
  int series = -1;
  double width = 1.8;  ///< In pixels.
  double opacity = 1;
  bool solid = false;  ///< Leaves the series' dashes out.
};

/// The series that is drawn in near-black, for marks on top of the others.
inline constexpr int black_series = 6;

class Plot {
 public:
  /// A map has one scale on both axes; a chart stretches each to fit; bars are a chart with no y axis.
  enum class Scale { map, chart, bars };

  explicit Plot(std::string title, std::string x_label = "x", std::string y_label = "y",
                Scale scale = Scale::map);

  void line(std::vector<Vec2> points, Pen pen);
  void area(std::vector<Vec2> corners, Pen pen);
  void disc(Vec2 centre, double radius, Pen pen);
  void arrow(Vec2 from, Vec2 to, Pen pen);
  void dot(Vec2 at, Pen pen);
  void cross(Vec2 at, Pen pen);
  void label(Vec2 at, std::string text);
  void legend(std::string text, Pen pen);
  /// Keeps a point within the frame without drawing it.
  void include(Vec2 point);

  /// One document with the plots side by side.
  friend std::string to_svg(const std::vector<Plot>& plots);

 private:
  enum class Kind { line, area, arrow, dot, cross, label, invisible };
  struct Shape {
    Kind kind;
    std::vector<Vec2> points;
    Pen pen;
    std::string text;
  };
  struct Frame;

  [[nodiscard]] Frame fitted_frame() const;
  [[nodiscard]] std::string axes_svg(const Frame& frame) const;
  [[nodiscard]] std::string legend_svg() const;
  static std::string shape_svg(const Shape& shape, const Frame& frame);

  std::string title_;
  std::string x_label_;
  std::string y_label_;
  Scale scale_;
  std::vector<Shape> shapes_;
  std::vector<Shape> legend_;
};

std::string to_svg(const std::vector<Plot>& plots);

}  // namespace skua::io
