#pragma once

#include <QProcess>
#include <QTimer>

#include "editor/service/session.h"
#include "editor/widgets/banner.h"

namespace stickmap::editor {

// What `stickmap doctor` finds, one problem at a time. It looks again whenever the service or a pad changes.
class DoctorBanner : public Banner {
 public:
  DoctorBanner(Session& session, std::function<void()> calibrate);
  ~DoctorBanner() override;

  // Also brings back what was hidden.
  void look_again();
  void look_soon();

  // Once `look_again` has found nothing.
  Notice<> all_is_well;

 private:
  void follow_status();
  void look();
  void take_findings();
  void show_problem();

  const Session& session_;
  std::function<void()> calibrate_;
  QProcess doctor_;
  QTimer settled_;
  std::string seen_;
  std::vector<std::string> problems_;
  std::set<std::string> hidden_;
  std::size_t shown_ = 0;
  bool was_asked_ = false;
};

}  // namespace stickmap::editor
