#include "io/drawing/plot.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "io/text/words.h"
#include "skua/vector.h"

namespace skua::io {
namespace {

// Sizes are in pixels.
constexpr Vec2 panel_size{660, 540};
constexpr Vec2 frame_corner{70, 44};
constexpr Vec2 frame_size{570, 446};
constexpr std::size_t legend_columns = 3;
constexpr std::size_t max_legend_entries = 24;
constexpr double legend_row_height = 20;
constexpr double min_point_spacing = 0.7;  // Closer points of a line are dropped, to keep the file small.

constexpr double frame_margin = 1.1;         // The frame's size over the data's.
constexpr double label_flip_fraction = 0.8;  // Labels beyond this much of the width extend to the left.

std::string xml_text(std::string_view text) {
  std::string result;
  for (const char c : printable(text)) {
    const bool is_markup = std::string_view("<>&\"'").find(c) != std::string_view::npos;
    result += is_markup ? "&#" + std::to_string(c) + ";" : std::string(1, c);
  }
  return result;
}

std::string text_svg(Vec2 at, std::string_view text, std::string_view attributes = "") {
  return fmt::format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", at.x, at.y, attributes, xml_text(text));
}

/// Okabe and Ito's colours, which stay apart under colour blindness.
std::string_view colour_of(Pen pen) {
  static constexpr std::array colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                      "#e69f00", "#56b4e9", "#222222"};
  return pen.series < 0 ? "#7b8794" : colours[static_cast<std::size_t>(pen.series) % colours.size()];
}

std::string path_svg(const std::vector<Vec2>& pixels, Pen pen, bool filled = false) {
  static constexpr std::array dashes{"none", "9 4", "2 4", "10 4 2 4", "5 4", "15 5"};
  std::string points;
  Vec2 last;
  for (const Vec2& pixel : pixels) {
    if (!points.empty() && &pixel != &pixels.back() && length(pixel - last) < min_point_spacing) continue;
    points += fmt::format("{:.1f},{:.1f} ", pixel.x, pixel.y);
    last = pixel;
  }
  const bool undashed = pen.solid || filled || pen.series < 0;
  return fmt::format(
      "<{} points='{}' fill='{}' fill-opacity='0.25' stroke='{}' stroke-width='{}' stroke-dasharray='{}' "
      "opacity='{}'/>\n",
      filled ? "polygon" : "polyline", points, filled ? colour_of(pen) : "none", colour_of(pen), pen.width,
      undashed ? "none" : dashes[static_cast<std::size_t>(pen.series) % dashes.size()], pen.opacity);
}

/// Axis ticks at most 8 intervals across, spaced by 1, 2 or 5 times a power of ten.
std::vector<double> ticks_between(double low, double high) {
  const double min_step = (high - low) / 8;
  const double power = std::pow(10, std::floor(std::log10(min_step)));
  const double step = power * (min_step <= power * 2 ? 2 : min_step <= power * 5 ? 5 : 10);
  std::vector<double> ticks;
  for (int i = 0; i < 10; ++i) {
    const double tick = (std::ceil(low / step) + i) * step;
    if (tick <= high) ticks.push_back(tick);
  }
  return ticks;
}

}  // namespace

/// The rectangle of data that is shown.
struct Plot::Frame {
  Vec2 low;
  Vec2 span;

  [[nodiscard]] Vec2 pixel(Vec2 point) const {
    return frame_corner +
           Vec2{(point.x - low.x) / span.x * frame_size.x, (1 - (point.y - low.y) / span.y) * frame_size.y};
  }
};

Plot::Plot(std::string title, std::string x_label, std::string y_label, Scale scale)
    : title_(std::move(title)), x_label_(std::move(x_label)), y_label_(std::move(y_label)), scale_(scale) {}

void Plot::line(std::vector<Vec2> points, Pen pen) {
  shapes_.push_back({Kind::line, std::move(points), pen});
}
void Plot::area(std::vector<Vec2> corners, Pen pen) {
  shapes_.push_back({Kind::area, std::move(corners), pen});
}
void Plot::arrow(Vec2 from, Vec2 to, Pen pen) { shapes_.push_back({Kind::arrow, {from, to}, pen}); }
void Plot::dot(Vec2 at, Pen pen) { shapes_.push_back({Kind::dot, {at}, pen}); }
void Plot::cross(Vec2 at, Pen pen) { shapes_.push_back({Kind::cross, {at}, pen}); }
void Plot::label(Vec2 at, std::string text) { shapes_.push_back({Kind::label, {at}, {}, std::move(text)}); }
void Plot::include(Vec2 point) { shapes_.push_back({Kind::invisible, {point}}); }

void Plot::legend(std::string text, Pen pen) {
  if (legend_.size() < max_legend_entries) legend_.push_back({Kind::line, {}, pen, std::move(text)});
}

void Plot::disc(Vec2 centre, double radius, Pen pen) {
  constexpr int sides = 72;
  std::vector<Vec2> corners(sides);
  for (int i = 0; i < sides; ++i) corners[i] = centre + direction_at(2 * pi * i / sides) * radius;
  area(std::move(corners), pen);
}

Plot::Frame Plot::fitted_frame() const {
  Vec2 low{1e300, 1e300};
  Vec2 high = -low;
  for (const Shape& shape : shapes_) {
    for (const Vec2 point : shape.points) {
      low = {std::min(low.x, point.x), std::min(low.y, point.y)};
      high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
  }
  if (low.x > high.x) low = high = {};
  Vec2 span = (high - low) * frame_margin;
  if (scale_ == Scale::map) span = frame_size * std::max(span.x / frame_size.x, span.y / frame_size.y);
  span = {span.x > 0 ? span.x : 1, span.y > 0 ? span.y : 1};
  return {(low + high - span) / 2, span};
}

std::string Plot::axes_svg(const Frame& frame) const {
  constexpr Pen grid{.width = 1, .opacity = 0.2};
  const Vec2 high = frame.low + frame.span;
  std::string svg = text_svg({frame_corner.x, 28}, title_, "font-size='16' font-weight='bold'");
  for (const double x : ticks_between(frame.low.x, high.x)) {
    svg += path_svg({frame.pixel({x, frame.low.y}), frame.pixel({x, high.y})}, grid);
    svg += text_svg(frame.pixel({x, frame.low.y}) + Vec2{0, 17}, rounded_text(x, 7), "text-anchor='middle'");
  }
  for (const double y : scale_ == Scale::bars ? std::vector<double>{} : ticks_between(frame.low.y, high.y)) {
    svg += path_svg({frame.pixel({frame.low.x, y}), frame.pixel({high.x, y})}, grid);
    svg += text_svg(frame.pixel({frame.low.x, y}) + Vec2{-6, 4}, rounded_text(y, 7), "text-anchor='end'");
  }
  const Vec2 middle = frame_corner + frame_size / 2;
  svg += text_svg({middle.x, panel_size.y - 14}, x_label_, "text-anchor='middle'");
  return svg + text_svg({-middle.y, 16}, y_label_, "text-anchor='middle' transform='rotate(-90)'");
}

std::string Plot::legend_svg() const {
  std::string svg;
  for (std::size_t i = 0; i < legend_.size(); ++i) {
    const std::size_t row = i / legend_columns;
    const Vec2 at{frame_corner.x + static_cast<double>(i % legend_columns) * frame_size.x / legend_columns,
                  panel_size.y + 6 + static_cast<double>(row) * legend_row_height};
    svg += path_svg({at, at + Vec2{30, 0}}, legend_[i].pen) + text_svg(at + Vec2{36, 4}, legend_[i].text);
  }
  return svg;
}

std::string Plot::shape_svg(const Shape& shape, const Frame& frame) {
  if (shape.points.empty()) return "";
  std::vector<Vec2> pixels;
  pixels.reserve(shape.points.size());
  for (const Vec2 point : shape.points) pixels.push_back(frame.pixel(point));
  const Vec2 end = pixels.back();
  Pen solid = shape.pen;
  solid.solid = true;
  switch (shape.kind) {
    case Kind::line:
    case Kind::area:
      return path_svg(pixels, shape.pen, shape.kind == Kind::area);
    case Kind::arrow: {
      const Vec2 back = unit(pixels[0] - end) * 8;
      const Vec2 side = Vec2{-back.y, back.x} / 2;
      return path_svg(pixels, solid) + path_svg({end + back + side, end, end + back - side}, solid);
    }
    case Kind::dot:
      return fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='{}' fill='{}' opacity='{}'/>\n", end.x, end.y,
                         solid.width * 2, colour_of(solid), solid.opacity);
    case Kind::cross:
      return path_svg({end - Vec2{5, 5}, end + Vec2{5, 5}}, solid) +
             path_svg({end - Vec2{5, -5}, end + Vec2{5, -5}}, solid);
    case Kind::label:
      return end.x > frame_corner.x + frame_size.x * label_flip_fraction
                 ? text_svg(end + Vec2{-7, -7}, shape.text, "text-anchor='end'")
                 : text_svg(end + Vec2{7, -7}, shape.text);
    case Kind::invisible:
      break;
  }
  return "";
}

std::string to_svg(const std::vector<Plot>& plots) {
  std::string body;
  Vec2 size;
  for (const Plot& plot : plots) {
    const Plot::Frame frame = plot.fitted_frame();
    body += fmt::format("<g transform='translate({})'>\n", size.x) + plot.axes_svg(frame);
    for (const Plot::Shape& shape : plot.shapes_) body += Plot::shape_svg(shape, frame);
    body += plot.legend_svg() + "</g>\n";
    const std::size_t rows = (plot.legend_.size() + legend_columns - 1) / legend_columns;
    size = {size.x + panel_size.x,
            std::max(size.y, panel_size.y + static_cast<double>(rows) * legend_row_height)};
  }
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
      "font-family='sans-serif' font-size='12' fill='#323f4b' stroke-linejoin='round'>\n"
      "<rect width='100%' height='100%' fill='white'/>\n{2}</svg>\n",
      size.x, size.y, body);
}

}  // namespace skua::io
