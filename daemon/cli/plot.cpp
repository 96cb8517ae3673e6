#include "plot/plot.h"

#include "cli/profile_source.h"
#include "cli/recording_file.h"
#include "cli/terminal.h"

namespace stickmap::cli {
namespace {

void trace_touchpad(RecordingReader& recording, Plot& drawing) {
  Touchpad touchpad(recording.device());
  PadState state;
  while (const auto event = recording.next()) {
    if (!touchpad.feed(*event)) continue;
    state.add(touchpad.sample());
    drawing.add_fingers(state.fingers);
  }
}

void trace_recording(RecordingReader& recording, const Places& places, Plot& drawing) {
  if (classify(recording.device()) == NodeKind::touchpad && Touchpad::can_read(recording.device()))
    return trace_touchpad(recording, drawing);
  if (classify(recording.device()) == NodeKind::motion)
    throw Failure(printable(recording.name()) +
                  ": a motion sensor has no path to draw; give the pad's or the touchpad's recording");
  Decoder decoder = decoder_for(recording, stored_layouts(places));
  while (const auto event = recording.next())
    if (decoder.feed(*event)) drawing.add_frame(decoder.state(), time_of(*event));
}

}  // namespace

int plot(const Arguments& arguments) {
  const ProfileFile file = ProfileFile::find(arguments.profile, arguments.places);
  const Profile profile = file.parse(parse_changes(arguments.changes));
  refuse_existing(arguments.output, arguments.existing());
  Plot drawing(profile);
  if (!arguments.file.empty()) {
    RecordingFile recording(arguments.file);
    trace_recording(recording.reader, arguments.places, drawing);
  }
  write_file(arguments.output,
             drawing.svg(file.name(), arguments.file.empty() ? Plot::Sheet::with : Plot::Sheet::without),
             arguments.existing());
  return 0;
}

}  // namespace stickmap::cli
