#include "plot/sheet.h"

#include <algorithm>
#include <set>

#include "config/explain.h"
#include "core/pad_picture.h"
#include "plot/svg.h"

namespace stickmap {
namespace {

constexpr std::string_view kSheetStyle = R"(<style>
.sheet text { stroke: none; text-anchor: start } .sheet .end { text-anchor: end } .sheet .print { text-anchor: middle; font-size: 16px }
.sheet .name { font-size: 22px; font-weight: bold } .sheet .heading { font-size: 16px; font-weight: bold }
.sheet .does { font-size: 13px; font-weight: bold } .sheet .how { font-size: 11px; fill: #666 }
.body { fill: #f3f3f3; stroke: #777; stroke-width: 2 } .part { fill: #fff; stroke: #bbb; stroke-width: 2 }
.bound { fill: #cfe3f7; stroke: #1f62a8; stroke-width: 2 } .leader { fill: none; stroke: #1f62a8; stroke-opacity: .45 }
</style>
)";

constexpr double kMargin = 20;
constexpr double kColumnWidth = 220;
constexpr double kPictureScale = 0.64;
constexpr double kLineHeight = 14;
constexpr double kCaptionGap = 7;

// At spaces where there are any. An SVG cannot measure its text, so this counts characters.
std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string> lines(1);
  std::size_t length = 0;
  for (const std::string_view word : words(text)) {
    const std::vector<std::string_view> letters = characters(word);
    if (length > 0 && length + 1 + letters.size() <= width) {
      lines.back() += ' ';
      ++length;
    } else if (length > 0) {
      length = width;
    }
    for (const std::string_view letter : letters) {
      if (length == width) lines.emplace_back();
      length = length % width + 1;
      lines.back() += letter;
    }
  }
  return lines;
}

// What a control does in bold, and under it the control's name and keys.
struct Caption {
  explicit Caption(const Explanation& line)
      : part(pad_part(line.control)),
        does(wrapped(line.at_a_glance(), 27)),
        how(wrapped(line.label.empty() ? line.control : line.control + ": " + line.does, 37)) {}

  double height() const { return kLineHeight * static_cast<double>(does.size() + how.size()) + kCaptionGap; }

  const PadPart* part;
  std::vector<std::string> does;
  std::vector<std::string> how;
};
using Captions = std::vector<Caption>;

double height_of(const Captions& captions) {
  double height = 0;
  for (const Caption& caption : captions) height += caption.height();
  return height;
}

class SheetWriter {
 public:
  void add_title(std::string_view name, std::string_view description) {
    bottom_ += 42;
    text({kMargin, bottom_}, name, "name");
    for (const std::string& line : wrapped(description, 110)) {
      bottom_ += 20;
      text({kMargin, bottom_}, line, "note");
    }
  }

  void add_section(const ExplainedSection& section) {
    if (!section.title().empty()) {
      svg_ += fmt::format("<path d=\"M{} {}H{}\" class=\"mark\"/>\n", kMargin, bottom_ + 12, kSheetWidth - kMargin);
      bottom_ += 38;
      text({kMargin, bottom_}, section.title(), "heading");
    }
    bottom_ += 16;
    Captions left;
    Captions right;
    Captions below;
    for (const Explanation& line : section.lines) {
      const Caption caption(line);
      if (caption.part == nullptr) {
        below.push_back(caption);
      } else {
        (caption.part->side == PadPart::Side::left ? left : right).push_back(caption);
      }
    }
    if (!left.empty() || !right.empty()) add_pad(left, right);
    add_grid(below);
  }

  Drawing finish() const {
    return {fmt::format("{}<g class=\"sheet\">\n{}</g>\n", kSheetStyle, svg_), bottom_ + kMargin};
  }

 private:
  void add_pad(const Captions& left, const Captions& right) {
    const Vec2 size = kPadPictureSize * kPictureScale;
    const double height = std::max({height_of(left), height_of(right), size.y + kCaptionGap});
    const Vec2 corner{(kSheetWidth - size.x) / 2, bottom_ + (height - size.y) / 2};
    std::set<std::string_view> bound;
    for (const Captions* side : {&left, &right})
      for (const Caption& caption : *side) bound.insert(caption.part->control);
    draw_picture(corner, bound);
    draw_side(left, corner, height);
    draw_side(right, corner, height);
    bottom_ += height;
  }

  void draw_picture(Vec2 corner, const std::set<std::string_view>& bound) {
    svg_ += fmt::format("<g transform=\"translate({:.1f} {:.1f}) scale({})\">\n", corner.x, corner.y, kPictureScale);
    svg_ += fmt::format("<path class=\"body\" d=\"M{} {}", pad_outline().back().end.x, pad_outline().back().end.y);
    for (const auto& [first, second, end] : pad_outline())
      svg_ += fmt::format("C{} {} {} {} {} {}", first.x, first.y, second.x, second.y, end.x, end.y);
    svg_ += "\"/>\n";
    for (const PadPart& part : pad_parts()) {
      const bool is_bound =
          bound.contains(part.control) || (part.control.starts_with("dpad") && bound.contains("dpad"));
      svg_ +=
          fmt::format("<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" rx=\"{}\" class=\"{}\"/>\n", part.box.left,
                      part.box.top, part.box.width, part.box.height, part.radius, is_bound ? "bound" : "part");
      if (!part.print.empty()) text(part.box.center() + Vec2{0, 6}, part.print, "print");
    }
    svg_ += "</g>\n";
  }

  // In the order of their parts from the top, so that few lines cross.
  void draw_side(Captions captions, Vec2 picture, double height) {
    std::ranges::stable_sort(captions, {}, [](const Caption& caption) { return caption.part->box.center().y; });
    double top = bottom_ + (height - height_of(captions)) / 2;
    for (const Caption& caption : captions) {
      const bool is_left = caption.part->side == PadPart::Side::left;
      const double outward = is_left ? -1 : 1;
      const double edge = kSheetWidth / 2 + outward * (kSheetWidth / 2 - kMargin - kColumnWidth);
      draw_caption(caption, {edge, top}, is_left ? " end" : "");
      const PadPart::Box& box = caption.part->box;
      const Vec2 rim = picture + (box.center() + Vec2{outward * box.width / 2, 0}) * kPictureScale;
      svg_ += fmt::format("<path d=\"M{:.1f} {:.1f}h{}L{:.1f} {:.1f}\" class=\"leader\"/>\n", edge - outward * 4,
                          top + kLineHeight - 4, -outward * 10, rim.x, rim.y);
      top += caption.height();
    }
  }

  // For the controls that the picture lacks.
  void add_grid(std::span<const Caption> captions) {
    constexpr std::size_t kColumns = 3;
    constexpr double kPitch = (kSheetWidth - 2 * kMargin - kColumnWidth) / (kColumns - 1);
    while (!captions.empty()) {
      const auto row = captions.first(std::min(kColumns, captions.size()));
      double left = kMargin;
      for (const Caption& caption : row) {
        draw_caption(caption, {left, bottom_}, "");
        left += kPitch;
      }
      bottom_ += std::ranges::max(row, {}, &Caption::height).height();
      captions = captions.subspan(row.size());
    }
  }

  void draw_caption(const Caption& caption, Vec2 at, const std::string& alignment) {
    const auto draw_lines = [&](const std::vector<std::string>& lines, const std::string& style) {
      for (const std::string& line : lines) {
        at.y += kLineHeight;
        text(at, line, style + alignment);
      }
    };
    draw_lines(caption.does, "does");
    draw_lines(caption.how, "how");
  }

  void text(Vec2 at, std::string_view content, std::string_view style) {
    svg_ += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" class=\"{}\">{}</text>\n", at.x, at.y, style,
                        Panel::escaped(content));
  }

  std::string svg_;
  double bottom_ = 0;
};

}  // namespace

Drawing draw_sheet(const Profile& profile, std::string_view name) {
  SheetWriter sheet;
  sheet.add_title(name, profile.description);
  for (const ExplainedSection& section : explain(profile))
    if (!section.lines.empty()) sheet.add_section(section);
  return sheet.finish();
}

}  // namespace stickmap
