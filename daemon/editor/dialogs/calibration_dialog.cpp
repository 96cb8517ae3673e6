#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QProgressBar>

#include "client/calibrating.h"
#include "client/live_recording.h"
#include "config/calibration_file.h"
#include "editor/dialogs/pads_dialog.h"
#include "editor/model/names.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {
namespace {

class CalibrationDialog : public QDialog {
 public:
  CalibrationDialog(QWidget* parent, const Path& socket, std::size_t index)
      : QDialog(parent),
        number_(index + 1),
        link_(socket, {{"command", "record"}, {"pad", number_}, {"exclusive", true}},
              {.on_connect = [this](const Json& reply) { start(reply); },
               .on_events = [this](const std::deque<Json>& events) { take(events); },
               .on_loss = [this] { end("It did not work", "The service has stopped."); },
               .on_refusal = [this](const std::string& why) { end("It did not work", sentence(why)); }}) {
    setWindowTitle("Calibrate");
    prompt_->setWordWrap(true);
    prompt_->setObjectName("prompt");
    bars_->setContentsMargins({});
    buttons_->addButton(next_, QDialogButtonBox::ActionRole);
    next_->setObjectName("next");
    // Enter must go on, also after a step in which the button was off.
    buttons_->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    buttons_->button(QDialogButtonBox::Cancel)->setIcon({});
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addLayout(column_of({pad_name_, prompt_, detail_, reach_, teach_, nullptr, buttons_}));
    resize(fontMetrics().height() * 32, fontMetrics().height() * 22);
    timer_.setSingleShot(true);
    timer_.callOnTimeout([this] { go_on(); });
    show_step(Step::starting, "Waiting for the pad…");
  }

 private:
  enum class Step : std::uint8_t { starting, reach, letting_go, settling, resting, layout, checking, saving, over };

  void show_step(Step step, const QString& prompt, const QString& detail = {}, const QString& verb = {}) {
    step_ = step;
    prompt_->setText(prompt);
    detail_->setText(detail);
    detail_->setVisible(!detail.isEmpty());
    reach_->setVisible(step == Step::reach);
    teach_->setVisible(step == Step::reach);
    next_->setText(verb.isEmpty() ? "Next" : verb);
    next_->setEnabled(!verb.isEmpty());
    next_->setDefault(true);
    next_->setFocus();
  }

  void end(const QString& prompt, const QString& detail) {
    if (step_ == Step::over) return;
    timer_.stop();
    show_step(Step::over, prompt, detail, "Close");
    buttons_->button(QDialogButtonBox::Cancel)->hide();
  }

  void start(const Json& reply) {
    if (step_ != Step::starting) return;
    run_.emplace(recording_.emplace(reply).reader());
    pad_name_->setText(one_line(run_->device().name));
    teach_->setChecked(run_->layout_is_a_guess());
    for (const Sweep::Progress& control : run_->reach()) {
      progress_.push_back(new QProgressBar);
      progress_.back()->setAccessibleName(qt(in_words(control.name)));
      bars_->addRow(new_label(qt(in_words(control.name))), progress_.back());
    }
    show_step(Step::reach, qt(Calibrating::kReachPrompt), {}, "Next");
    play();
  }

  void take(const std::deque<Json>& events) try {
    if (step_ == Step::over) return;
    recording_->add(events);
    play();
  } catch (const Failure& failure) {
    end("It did not work", sentence(failure.what()));
  }

  void play() {
    while (const auto event = recording_->next()) run_->feed(*event);
    if (step_ == Step::layout) show_question();
    if (step_ != Step::reach) return;
    const std::vector<Sweep::Progress> reach = run_->reach();
    for (std::size_t i = 0; i < reach.size(); ++i) progress_[i]->setValue(qRound(reach[i].done * 100));
  }

  void show_question() {
    if (!run_->has_question()) return show_result();
    const QString count = QString("%1 of %2").arg(run_->question() + 1).arg(Calibrating::question_count());
    show_step(Step::layout, run_->prompt().empty() ? "Let go" : qt(run_->prompt()),
              count + ". Skip a control that the pad lacks.", "Skip");
  }

  void show_result() {
    result_ = run_->finish();
    QStringList lines;
    for (const std::string& shortfall : result_.shortfalls)
      lines.push_back(qt(with_capital(shortfall)).replace('_', ' '));
    show_step(Step::checking, "Ready to save", lines.isEmpty() ? "Every control went all the way." : lines.join("\n\n"),
              "Save");
  }

  void go_on() try {
    switch (step_) {
      case Step::reach:
        return show_step(Step::letting_go, qt(Calibrating::kRestPrompt), {}, "Next");
      case Step::letting_go:
        timer_.start(Calibrating::kTimeToSettle);
        return show_step(Step::settling, "Measuring…");
      case Step::settling:
        run_->begin_rest();
        timer_.start(Calibrating::kTimeAtRest);
        return show_step(Step::resting, "Measuring…");
      case Step::resting:
        run_->end_rest();
        if (teach_->isChecked()) run_->begin_layout();
        return show_question();
      case Step::layout:
        run_->skip();
        return show_question();
      case Step::checking:
        return save();
      default:
        return accept();
    }
  } catch (const Failure& failure) {
    end("It did not work", sentence(failure.what()));
  }

  void save() {
    show_step(Step::saving, "Saving…");
    link_.ask(
        {{"command", "calibrate"}, {"pad", number_}, {"text", write_calibration(result_.calibration)}, {"force", true}},
        [this](const std::string& refusal) {
          if (refusal.empty()) return accept();
          end("It could not be saved", sentence(refusal));
        });
  }

  std::size_t number_;
  Step step_ = Step::starting;
  std::optional<LiveRecording> recording_;
  std::optional<Calibrating> run_;
  Calibrating::Result result_;
  QLabel* pad_name_ = new_note();
  QLabel* prompt_ = new_heading({}, 1.3);
  QLabel* detail_ = new_paragraph();
  QFormLayout* bars_ = new QFormLayout;
  QWidget* reach_ = widget_with(bars_);
  std::vector<QProgressBar*> progress_;
  QCheckBox* teach_ = new QCheckBox("Also teach it which button is which");
  QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Cancel);
  QPushButton* next_ = new_button({}, [this] { go_on(); });
  QTimer timer_;
  desktop::ServiceLink link_;
};

}  // namespace

void calibrate_pad(QWidget* parent, const Path& socket, std::size_t index) {
  CalibrationDialog(parent, socket, index).exec();
}

}  // namespace stickmap::editor
