#include "editor/views/doctor_banner.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

#include "system/places.h"

namespace stickmap::editor {

DoctorBanner::DoctorBanner(Session& session, std::function<void()> calibrate)
    : Banner("doctor"), session_(session), calibrate_(std::move(calibrate)) {
  settled_.setSingleShot(true);
  settled_.callOnTimeout([this] { look(); });
  connect(&doctor_, &QProcess::finished, this, [this] { take_findings(); });
  session.changed.listen(this, [this] { follow_status(); });
  look_soon();
}

DoctorBanner::~DoctorBanner() {
  doctor_.disconnect(this);
  doctor_.kill();
  doctor_.waitForFinished();
}

void DoctorBanner::follow_status() {
  const Status& status = session_.status();
  Json now{status.version, status.problems};
  for (const PadStatus& pad : status.pads)
    now.push_back({pad.node, pad.state, pad.problem.value_or(""), pad.layout.value_or("")});
  for (const HolderStatus& holder : status.holders) now.push_back(holder.error.value_or(""));
  if (to_text(now) == seen_) return;
  seen_ = to_text(now);
  look_soon();
}

void DoctorBanner::look_soon() {
  constexpr int kSettleMs = 300;
  settled_.start(kSettleMs);
}

void DoctorBanner::look_again() {
  hidden_.clear();
  was_asked_ = true;
  look();
}

// In a process of its own, since it opens devices and can take its time.
void DoctorBanner::look() {
  if (doctor_.state() != QProcess::NotRunning) return look_soon();
  doctor_.start(qt((program_folder() / "stickmap").string()), {"doctor", "--json"});
}

void DoctorBanner::take_findings() {
  const Json findings = Json::parse(doctor_.readAllStandardOutput().toStdString(), nullptr, false);
  if (!findings.is_array() || settled_.isActive()) return;
  problems_.clear();
  for (const Json& finding : findings)
    if (finding.value("level", "") == "problem") problems_.push_back(finding.value("text", ""));
  std::erase_if(hidden_, [&](const std::string& text) { return std::ranges::count(problems_, text) == 0; });
  std::erase_if(problems_, [&](const std::string& text) { return hidden_.contains(text); });
  shown_ = 0;
  show_problem();
  if (was_asked_ && problems_.empty()) all_is_well();
  was_asked_ = false;
}

void DoctorBanner::show_problem() {
  if (problems_.empty()) return hide();
  shown_ %= problems_.size();
  const std::string problem = problems_[shown_];
  std::vector<Remedy> remedies;
  if (problem.find("stickmap calibrate") != std::string::npos) remedies.push_back({"Calibrate…", calibrate_});
  static const QRegularExpression kCommand(": (sudo [^;\n]+)");
  if (const QString command = kCommand.match(qt(problem)).captured(1); !command.isEmpty())
    remedies.push_back({"Copy the command", [command] { QGuiApplication::clipboard()->setText(command); }});
  if (problems_.size() > 1) {
    remedies.push_back({QString("Next (%1 of %2)").arg(shown_ + 1).arg(problems_.size()), [this] {
                          ++shown_;
                          show_problem();
                        }});
  }
  remedies.push_back({"Hide", [this] {
                        hidden_.insert(problems_.begin(), problems_.end());
                        problems_.clear();
                        hide();
                      }});
  say(Tone::warning, sentence(problem.substr(0, problem.find('\n'))), remedies);
}

}  // namespace stickmap::editor
