#pragma once

#include <set>

#include "service/control/access.h"
#include "service/control/handover.h"
#include "service/control/screens.h"
#include "service/control/streams.h"
#include "service/watchdog.h"
#include "system/file_watcher.h"

namespace stickmap {

// stickmapd: joins the socket, the files and the signals to the holders and the rig.
class Service {
 public:
  struct Options {
    Places places;
    // Takes the place of stickmap.toml's default_profile.
    std::string profile;
    // systemd restarts this service, and holds its state and its virtual pads meanwhile.
    bool supervised = false;
  };

  // Throws Failure.
  explicit Service(Options options);

  // Until SIGTERM or SIGINT.
  void run();

 private:
  void load_config();
  Holder load_own_file(const Path& file) const;
  void reload_own_files(const std::set<Path>& saved);
  std::set<Path> own_files();
  std::set<Path> paths_of(const Holder& holder) const;
  void follow_overlays();
  void read_batteries();
  std::vector<Path> profile_folders() const { return {places_.system_profiles(), shipped_profiles()}; }
  void on_rig_change();
  void on_close(Client client);
  void on_hold_ended();
  Json status();

  // In seat_changes.cpp.
  void follow_seat();
  void set_user_aside(uid_t user);
  // Whether the user is logged in at the seat, but another has it.
  bool is_in_background(uid_t uid) const;

  // In restarts.cpp.
  void keep_connection(Client client);
  void drop_connection(Client client);
  void save_state();
  Json saved_state(bool with_texts) const;
  Json saved_group(const Holders::Group& group, bool with_texts) const;
  void restore_state();
  void restore(const Json& state);
  Holders::Group restored_group(const Json& json) const;

  // In commands.cpp.
  void on_line(Client client, std::string_view line);
  void reply(Client client, const Json& members, bool once_settled = false);
  void refuse(Client client, const std::string& why);
  void refuse_if_away(Client client, const Request& request) const;
  void subscribe(Client client);
  void release(Client client);
  void move_window(Client client, const Request& request);
  void set_targets(const Request& request);
  void use(Client client, const Request& request);
  Holder holder_for(Client client, const Request& request) const;
  void finish_use(Client client, const Request& request, const Holders::Change& change, const Json& taken);
  // Null unless another program has grabbed every pad of the player, or of all.
  const Pad* only_contested_pad(std::optional<int> player) const;
  Json reload(Client client, const Request& request);
  Json get(const Request& request);
  Json set(Client client, const Request& request);
  Json swap(const Request& request);
  void rumble(const Request& request);
  void shake(const Request& request);
  Json calibrate(const Request& request);
  Holder& active_holder(const Request& request);
  Pad& chosen_pad(const Request& request);
  int player_with_motors(const Request& request);

  Places places_;
  std::string profile_option_;
  ServiceConfig config_;
  std::string config_problem_;
  FdStore store_;
  Handover handover_{store_};
  Holders holders_;
  EventLoop loop_;
  ControlServer server_;
  Rig rig_;
  Streams streams_;
  Screens screens_;
  Access access_;
  FileWatcher watcher_;
  std::set<Path> saved_files_;
  Alarm after_save_;
  Alarm battery_alarm_;
  std::optional<Watchdog> watchdog_;
  std::optional<uid_t> seat_owner_;
  std::optional<uid_t> last_active_user_;
  // Each client's user, by its id.
  std::map<std::uint64_t, uid_t> subscribers_;
  std::map<std::uint64_t, uid_t> kept_clients_;
  std::string last_status_;
  std::string saved_outline_;
};

}  // namespace stickmap
