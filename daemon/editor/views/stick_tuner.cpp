#include "editor/views/stick_tuner.h"

namespace stickmap::editor {
namespace {

constexpr int kTimeAtRestMs = 500;
constexpr double kMostJitter = 0.05;
// A stick that stays farther out is being held there.
constexpr double kMostDrift = 0.5;
constexpr double kDriftMargin = 0.03;

}  // namespace

StickTuner::StickTuner(const std::shared_ptr<ControlSheet>& sheet, const Document& document, LivePads& pads,
                       Stick stick)
    : sheet_(sheet),
      pads_(pads),
      stick_(stick),
      zones_(new ZonePlot(sheet, document)),
      curve_(new CurvePlot(sheet)),
      cover_(new_button("Cover it", [this] {
        const Field& deadzone = sheet_->field("deadzone");
        sheet_->set(deadzone, written_number(covering_deadzone(), deadzone));
      })) {
  cover_->setObjectName("cover");
  drift_->setObjectName("drift");
  set_tip(cover_, "Makes the deadzone just large enough for the drift.");
  QSizePolicy keeps_its_room = cover_->sizePolicy();
  keeps_its_room.setRetainSizeWhenHidden(true);
  cover_->setSizePolicy(keeps_its_room);
  QHBoxLayout* drift_row = row_of({drift_, cover_});
  drift_row->setStretch(0, 1);
  QWidget* plots = widget_with(row_of({zones_, curve_}));
  plots->setFixedHeight(fontMetrics().height() * 14);
  setLayout(column_of({plots, widget_with(drift_row)}));
  resting_.setSingleShot(true);
  resting_.callOnTimeout([this] { judge_rest(); });
  pads.moved.listen(this, [this] { follow_stick(); });
  follow_stick();
}

void StickTuner::show_settings() {
  zones_->show_settings();
  curve_->show_settings();
  curve_->setVisible(zones_->is_analog());
  const StickOutput output = sheet_->stick().to.output;
  const bool only_passes = output == StickOutput::unset && sheet_->is_bound();
  setVisible(only_passes || (output != StickOutput::unset && output != StickOutput::none));
  show_drift();
}

void StickTuner::follow_stick() {
  const Vec2 position = pads_.state().stick(stick_);
  zones_->show_stick(position);
  curve_->show_stick(position);
  trail_.push_back(position);
  if (!resting_.isActive()) resting_.start(kTimeAtRestMs);
}

void StickTuner::judge_rest() {
  const Vec2 now = trail_.back();
  double jitter = 0;
  double farthest = 0;
  for (const Vec2 position : trail_) {
    jitter = std::max(jitter, (position - now).length());
    farthest = std::max(farthest, position.length());
  }
  trail_ = {now};
  if (jitter > kMostJitter) return resting_.start(kTimeAtRestMs);
  if (farthest < kMostDrift) rest_ = farthest;
  show_drift();
}

double StickTuner::covering_deadzone() const { return std::ceil((rest_.value_or(0) + kDriftMargin) * 100) / 100; }

void StickTuner::show_drift() {
  const bool is_known = rest_ && pads_.pad() != nullptr;
  const bool leaks = is_known && *rest_ > 0 && *rest_ + kDriftMargin / 2 > sheet_->stick().shape.deadzone;
  cover_->setVisible(leaks);
  const QString drift = QString("It rests %1% off center").arg(qRound(rest_.value_or(0) * 100));
  if (!is_known) {
    drift_->setText("Drag the squares. The dot is your stick.");
  } else if (leaks) {
    drift_->setText(drift + ", which the deadzone does not cover.");
  } else {
    drift_->setText(drift + ", inside the deadzone.");
  }
}

}  // namespace stickmap::editor
