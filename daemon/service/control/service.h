#pragma once

#include <set>

#include "service/control/access.h"
#include "service/control/streams.h"
#include "system/file_watcher.h"

namespace stickmap {

// stickmapd: joins the socket, the files and the signals to the holders and the rig.
class Service {
 public:
  // `profile` takes the place of stickmap.toml's default_profile. Throws Failure.
  Service(Places places, std::string profile);

  // Until SIGTERM or SIGINT.
  void run();

 private:
  void load_config();
  Holder load_own_file(const Path& file) const;
  void reload_own_files(const std::set<Path>& saved);
  void on_rig_change();
  void on_user_left(uid_t uid);
  void on_close(Client client);
  void pet_watchdog();
  Json status();

  // In commands.cpp.
  void on_line(Client client, std::string_view line);
  void reply(Client client, const Json& members, bool once_settled = false);
  void refuse(Client client, const std::string& why);
  void use(Client client, const Request& request);
  // Null unless another program has grabbed every pad of the player, or of all.
  const Pad* only_contested_pad(std::optional<int> player) const;
  Json reload(Client client, const Request& request);
  Json get(const Request& request);
  Json set(Client client, const Request& request);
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
  Holders holders_;
  EventLoop loop_;
  ControlServer server_;
  Rig rig_;
  Streams streams_;
  Access access_;
  FileWatcher watcher_;
  std::set<Path> saved_files_;
  Alarm after_save_;
  Alarm watchdog_;
  std::set<std::uint64_t> subscribers_;
  std::string last_status_;
};

}  // namespace stickmap
