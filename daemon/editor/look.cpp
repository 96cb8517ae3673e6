#include "editor/look.h"

#include <systemd/sd-bus.h>

#include <QApplication>

#include "desktop/pad_painting.h"

namespace stickmap::editor {
namespace {

constexpr const char* kPortal = "org.freedesktop.portal.Desktop";
constexpr const char* kPortalPath = "/org/freedesktop/portal/desktop";
constexpr const char* kPortalSettings = "org.freedesktop.portal.Settings";
constexpr const char* kAppearance = "org.freedesktop.appearance";
constexpr const char* kColorScheme = "color-scheme";

int take_scheme(sd_bus_message* message, void* preference, sd_bus_error* /*error*/) {
  constexpr std::uint32_t kPrefersDark = 1;
  if (sd_bus_message_is_signal(message, nullptr, nullptr) > 0) {
    const char* group = nullptr;
    const char* name = nullptr;
    if (sd_bus_message_read(message, "ss", &group, &name) < 0) return 0;
    if (std::string_view(group) != kAppearance || std::string_view(name) != kColorScheme) return 0;
  }
  // `Read` wraps the value twice.
  sd_bus_message_enter_container(message, SD_BUS_TYPE_VARIANT, "v");
  if (std::uint32_t scheme = 0; sd_bus_message_read(message, "v", "u", &scheme) > 0)
    static_cast<DarkPreference*>(preference)->set(scheme == kPrefersDark);
  return 0;
}

QPalette dark_palette() {
  const QColor text(235, 236, 240);
  QPalette palette(QColor(58, 60, 66), QColor(42, 44, 48));
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, text);
    palette.setColor(QPalette::Disabled, role, {136, 138, 144});
  }
  palette.setColor(QPalette::Base, {30, 31, 34});
  palette.setColor(QPalette::AlternateBase, {42, 44, 48});
  palette.setColor(QPalette::ToolTipBase, {30, 31, 34});
  palette.setColor(QPalette::Mid, {82, 85, 92});
  palette.setColor(QPalette::Disabled, QPalette::Light, {42, 44, 48});
  palette.setColor(QPalette::PlaceholderText, {146, 148, 154});
  palette.setColor(QPalette::Highlight, {53, 132, 228});
  palette.setColor(QPalette::HighlightedText, Qt::white);
  palette.setColor(QPalette::Link, {120, 174, 237});
  return palette;
}

}  // namespace

// The same picture as stickmap-editor.svg, which Qt cannot read without a further package.
QPixmap editor_icon(int size) {
  const QColor key(255, 196, 77);
  const QColor white(242, 244, 248);
  QPixmap picture(size, size);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(size / 128.0, size / 128.0);
  const auto fill = [&](const QRectF& box, qreal radius, const QColor& color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(box, radius, radius);
  };
  fill({8, 10, 112, 110}, 22, {201, 138, 18});
  fill({8, 8, 112, 98}, 22, key);
  painter.translate(18, 14);
  painter.scale(0.23, 0.23);
  painter.fillPath(desktop::pad_body(), QColor(31, 37, 50));
  fill({92, 112, 32, 92}, 0, white);
  fill({62, 142, 92, 32}, 0, white);
  fill({293, 113, 46, 46}, 23, white);
  fill({245, 157, 46, 46}, 23, key);
  painter.end();
  return picture;
}

DarkPreference::DarkPreference() : bus_(nullptr, sd_bus_close_unref), systems_(QApplication::palette()) {
  if (qEnvironmentVariable("GTK_THEME").contains("dark", Qt::CaseInsensitive)) {
    set(true);
    return;
  }
  sd_bus* bus = nullptr;
  if (sd_bus_open_user(&bus) < 0) return;
  bus_.reset(bus);
  sd_bus_match_signal_async(bus, nullptr, nullptr, kPortalPath, kPortalSettings, "SettingChanged", take_scheme, nullptr,
                            this);
  sd_bus_call_method_async(bus, nullptr, kPortal, kPortalPath, kPortalSettings, "Read", take_scheme, this, "ss",
                           kAppearance, kColorScheme);
  readable_.setSocket(sd_bus_get_fd(bus));
  readable_.setEnabled(true);
  QObject::connect(&readable_, &QSocketNotifier::activated, [this] { read_bus(); });
  read_bus();
}

DarkPreference::~DarkPreference() = default;

void DarkPreference::read_bus() {
  int result = 0;
  do {
    result = sd_bus_process(bus_.get(), nullptr);
  } while (result > 0);
  if (result < 0) readable_.setEnabled(false);
}

void DarkPreference::set(bool prefers_dark) {
  if (systems_.window().color().lightness() < 128) return;
  const bool is_dark = QApplication::palette().window() != systems_.window();
  if (prefers_dark != is_dark) QApplication::setPalette(prefers_dark ? dark_palette() : systems_);
}

}  // namespace stickmap::editor
