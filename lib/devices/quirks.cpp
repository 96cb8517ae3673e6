#include "devices/quirks.h"

#include <array>

namespace stickmap {
namespace {

// The sticks of a handheld, whose buttons are on another node.
constexpr DeviceMatch kHandheldSticks{
    .bus = BUS_HOST, .name = "joystick joypad", .has = "ABS_X ABS_Y", .lacks = "button1"};

constexpr auto kKindQuirks = std::to_array<KindQuirk>({
    {kHandheldSticks, NodeKind::pad},

    // Steam's virtual pad. Remapping it could form a loop.
    {{.ids = "28de:11ff"}, NodeKind::other},
    // Tablets: Wacom, Huion and XP-Pen.
    {{.ids = "056a:* 256c:* 28bd:*"}, NodeKind::other},
    // 3Dconnexion's mice for CAD.
    {{.ids = "256f:* 046d:c603 046d:c605 046d:c606 046d:c62*"}, NodeKind::other},
    // Parts of computers: ASRock's lighting, Framework's and System76's modules, and an HP webcam.
    {{.ids = "26ce:01a2 32ac:* 3384:* 04f2:a13c"}, NodeKind::other},
    // The charging ports of PDP's and PowerA's wireless Switch pads.
    {{.ids = "0e6f:018a 20d6:0002"}, NodeKind::other},

    // The spare joystick nodes of keyboards, mice and their receivers.
    // Microsoft.
    {{.ids = "045e:009d 045e:00b0 045e:00b4 045e:0730 045e:0745 045e:0748 045e:0750 045e:0768 045e:0773 045e:07a5 "
             "045e:07b2 045e:0800"},
     NodeKind::other},
    // Keychron's and Lemokey's receivers, Razer's analog Huntsmans and the Anne Pro 2.
    {{.ids = "3434:d0* 362d:d0* 1532:0266 1532:0282 04d9:8008 04d9:8009 04d9:a292 04d9:a293"}, NodeKind::other},
    // Logitech's iTouch, an E-Signal mouse, Corsair's Harpoon, an air mouse and Winkeyless's keyboards.
    {{.ids = "046d:c30a 04d9:a0df 1b1c:1b3c 1d57:ad03 20a0:422d"}, NodeKind::other},
    // A4Tech, Roccat, Cooler Master and ZSA, whatever the model.
    {{.ids = "09da:* 1e7d:* 2516:* 3297:*"}, NodeKind::other},
    // Keychron and Lemokey, but for the gamepad mode of their analog keyboards.
    {{.ids = "3434:* 362d:*", .lacks = "BTN_A"}, NodeKind::other},

    // The kernel ends a node's name with what it is for. A pad may have such nodes too, which then belong to it.
    {{.name = "system_control led_controller"}, NodeKind::extra_keys},
    {{.name = "keyboard mouse consumer_control", .lacks = "BTN_A"}, NodeKind::extra_keys},
    // Fingerprint readers, infrared receivers, lighting and sound.
    {{.name = "uinput-fpc uinput-goodix fingerprint gpio_ir_recv"}, NodeKind::other},
    {{.name = "_led_ lighting mystic_light headset webcam", .lacks = "ABS_HAT0X"}, NodeKind::other},
});

constexpr auto kFormQuirks = std::to_array<FormQuirk>({
    {kHandheldSticks, PadForm::named_pad},
    {{.name = "rudder flight_pedal"}, PadForm::rudder_pedals},
    {{.name = "flight", .lacks = "button1"}, PadForm::rudder_pedals},
    {{.name = "pedal"}, PadForm::pedals},

    {{.name = "wheel racing driving formula"}, PadForm::wheel},
    // Fanatec, Moza, Simagic, Asetek and Cammus.
    {{.ids = "0eb7:* 346e:* 3670:* 0483:0522 2433:f3* 3416:03*"}, PadForm::wheel},
    // Simucube, VRS and OpenFFBoard.
    {{.ids = "16d0:0d5a 16d0:0d5f 16d0:0d60 16d0:0d61 0483:a355 1209:ffb0"}, PadForm::wheel},
    // Thrustmaster's T500, TX, T300, T150, TMX, TS-XW and T248.
    {{.ids = "044f:b65e 044f:b669 044f:b66e 044f:b66f 044f:b677 044f:b67f 044f:b692 044f:b696"}, PadForm::wheel},

    {{.name = "flight hotas yoke throttle"}, PadForm::flight_stick},
    // VKB, Virpil, Thrustmaster's T.16000M, and Saitek's ST290 and X-56.
    {{.ids = "231d:* 3344:* 044f:b10a 06a3:0160 0738:2221"}, PadForm::flight_stick},
});

constexpr auto kLayoutQuirks = std::to_array<LayoutQuirk>({
    // Xbox pads on Bluetooth. Their firmware comes in more versions than SDL has rows.
    {{.bus = BUS_BLUETOOTH,
      .ids = "045e:*",
      .has = "BTN_C BTN_THUMBR ABS_Z ABS_RZ ABS_GAS ABS_BRAKE",
      .lacks = "ABS_RX"},
     "south=BTN_A east=BTN_B west=BTN_X north=BTN_Y left_bumper=BTN_TL right_bumper=BTN_TR "
     "select=BTN_SELECT select=KEY_BACK start=BTN_START guide=BTN_MODE guide=KEY_HOMEPAGE "
     "left_stick.x=ABS_X left_stick.y=~ABS_Y left_stick_click=BTN_THUMBL left_trigger=ABS_BRAKE "
     "right_stick.x=ABS_Z right_stick.y=~ABS_RZ right_stick_click=BTN_THUMBR right_trigger=ABS_GAS "
     "dpad_up=-ABS_HAT0Y dpad_down=+ABS_HAT0Y dpad_left=-ABS_HAT0X dpad_right=+ABS_HAT0X "
     "left_trigger=BTN_TL2 right_trigger=BTN_TR2 "
     "paddle1=BTN_TRIGGER_HAPPY5 paddle3=BTN_TRIGGER_HAPPY6 paddle2=BTN_TRIGGER_HAPPY7 paddle4=BTN_TRIGGER_HAPPY8"},

    // hid-nintendo's N64 pad. The four C buttons, on codes that were left over, are the right stick.
    {{.ids = "057e:*", .version = "8*", .has = "BTN_C ABS_X", .lacks = "ABS_RX BTN_THUMBL"},
     "south=BTN_A east=BTN_B left_bumper=BTN_TL right_bumper=BTN_TR left_trigger=BTN_TL2 right_trigger=BTN_TR2 "
     "start=BTN_START guide=BTN_MODE left_stick.x=ABS_X left_stick.y=~ABS_Y "
     "+right_stick.y=BTN_SELECT -right_stick.y=BTN_X -right_stick.x=BTN_Y +right_stick.x=BTN_C "
     "dpad_up=-ABS_HAT0Y dpad_down=+ABS_HAT0Y dpad_left=-ABS_HAT0X dpad_right=+ABS_HAT0X"},
    // The Switch Pro Controller without hid-nintendo. SDL's rows have its faces the wrong way round.
    {{.bus = BUS_BLUETOOTH, .ids = "057e:2009", .version = "0001", .has = "button16 ABS_RX"},
     "south=button1 east=button2 west=button3 north=button4 left_bumper=button5 right_bumper=button6 "
     "left_trigger=button7 right_trigger=button8 select=button9 start=button10 guide=button13 "
     "left_stick.x=ABS_X left_stick.y=~ABS_Y left_stick_click=button11 "
     "right_stick.x=ABS_RX right_stick.y=~ABS_RY right_stick_click=button12 "
     "dpad_up=-ABS_HAT0Y dpad_down=+ABS_HAT0Y dpad_left=-ABS_HAT0X dpad_right=+ABS_HAT0X"},
    // The N64 and SNES pads without it, as before Linux 6.8.
    {{.bus = BUS_BLUETOOTH, .ids = "057e:2019", .version = "0001", .has = "button16"},
     "south=button2 east=button1 left_bumper=button5 right_bumper=button6 left_trigger=button7 right_trigger=button11 "
     "start=button10 guide=button13 left_stick.x=ABS_X left_stick.y=~ABS_Y "
     "+right_stick.y=button3 -right_stick.y=button8 -right_stick.x=button4 +right_stick.x=button9 "
     "dpad_up=-ABS_HAT0Y dpad_down=+ABS_HAT0Y dpad_left=-ABS_HAT0X dpad_right=+ABS_HAT0X"},
    {{.bus = BUS_BLUETOOTH, .ids = "057e:2017", .version = "0001", .has = "button16"},
     "south=button1 east=button2 west=button3 north=button4 left_bumper=button5 right_bumper=button6 "
     "left_trigger=button7 right_trigger=button16 select=button9 start=button10 "
     "dpad_up=-ABS_HAT0Y dpad_down=+ABS_HAT0Y dpad_left=-ABS_HAT0X dpad_right=+ABS_HAT0X"},

    // hid-wiimote gives each extension a node with the remote's ids. Sticks grow upward, and buttons go by label.
    // The Nunchuk's other axes are an accelerometer. Its buttons stay clear of the remote's, for use as one pad.
    {{.name = "wii_remote_nunchuk"},
     "left_stick.x=ABS_HAT0X left_stick.y=ABS_HAT0Y left_bumper=BTN_C left_trigger=BTN_Z"},
    {{.name = "wii_remote_classic"},
     "south=BTN_B east=BTN_A west=BTN_Y north=BTN_X select=KEY_PREVIOUS start=KEY_NEXT guide=BTN_MODE "
     "left_bumper=BTN_TL right_bumper=BTN_TR left_trigger=BTN_TL2 right_trigger=BTN_TR2 "
     "left_stick.x=ABS_HAT1X left_stick.y=ABS_HAT1Y right_stick.x=ABS_HAT2X right_stick.y=ABS_HAT2Y "
     "dpad_up=KEY_UP dpad_down=KEY_DOWN dpad_left=KEY_LEFT dpad_right=KEY_RIGHT"},
    // The instruments' green, red, yellow, blue and orange are where an Xbox instrument has them.
    {{.name = "wii_remote_guitar"},
     "south=BTN_1 east=BTN_2 north=BTN_3 west=BTN_4 left_bumper=BTN_5 right_trigger=ABS_HAT1X "
     "dpad_up=BTN_DPAD_UP dpad_down=BTN_DPAD_DOWN select=BTN_SELECT start=BTN_START "
     "left_stick.x=ABS_X left_stick.y=ABS_Y"},
    {{.name = "wii_remote_drums"},
     "south=ABS_HAT1X east=ABS_HAT0X north=ABS_HAT2X west=ABS_HAT0Y right_bumper=ABS_HAT2Y left_bumper=ABS_HAT3X "
     "left_trigger=ABS_HAT3Y select=BTN_SELECT start=BTN_START left_stick.x=ABS_X left_stick.y=ABS_Y"},
    {{.name = "wii_remote_turntable"},
     "south=BTN_1 east=BTN_2 west=BTN_3 north=BTN_7 left_bumper=BTN_4 right_bumper=BTN_5 left_trigger=BTN_6 "
     "select=BTN_SELECT start=BTN_START left_stick.x=ABS_X "
     "right_stick.x=ABS_HAT0X right_stick.y=ABS_HAT1X"},
    // Its axes are four scales.
    {{.name = "wii_remote_balance_board"}, "south=BTN_A"},
    // The remote itself, held upright.
    {{.name = "wii_remote", .has = "BTN_1 KEY_NEXT"},
     "south=BTN_B east=BTN_A west=BTN_1 north=BTN_2 select=KEY_PREVIOUS start=KEY_NEXT guide=BTN_MODE "
     "dpad_up=KEY_UP dpad_down=KEY_DOWN dpad_left=KEY_LEFT dpad_right=KEY_RIGHT"},
});

// The rules follow xpad, whose left face button has the code that also means north.
constexpr std::string_view kFacesByPosition = "west=BTN_WEST north=BTN_NORTH";

constexpr auto kRuleCorrections = std::to_array<RuleCorrection>({
    // Sony, Nintendo, BigBen and the uDraw tablet; other makers' pads under Sony's drivers; built-in controls.
    {PadForm::named_pad, {.ids = "054c:* 057e:* 146b:0902 20d6:cb17"}, kFacesByPosition},
    {PadForm::named_pad, {.version = "81*"}, kFacesByPosition},
    {PadForm::named_pad, {.bus = BUS_HOST}, kFacesByPosition},
    {PadForm::named_pad, {.bus = BUS_I2C}, kFacesByPosition},
    // psxpad-spi.
    {PadForm::named_pad, {.name = "playstation_1/2_joypad"}, "south=BTN_B east=BTN_A west=BTN_Y north=BTN_X"},
    // hid-nintendo's NES pads. B and A are where the SNES pad has them.
    {PadForm::named_pad, {.ids = "057e:*", .has = "ABS_HAT0X", .lacks = "ABS_X BTN_WEST"}, "south=BTN_B east=BTN_A"},

    // A Joy-Con's rail buttons carry the other hand's codes. As paddles they stay apart when a pair is merged.
    {PadForm::named_pad, {.ids = "057e:*", .has = "ABS_X", .lacks = "ABS_RX"}, "paddle2=BTN_TR paddle4=BTN_TR2"},
    {PadForm::named_pad, {.ids = "057e:*", .has = "ABS_RX", .lacks = "ABS_X"}, "paddle1=BTN_TL paddle3=BTN_TL2"},
    // The Steam Deck.
    {PadForm::named_pad,
     {.ids = "28de:*"},
     "paddle2=BTN_TRIGGER_HAPPY1 paddle1=BTN_TRIGGER_HAPPY2 paddle4=BTN_TRIGGER_HAPPY3 paddle3=BTN_TRIGGER_HAPPY4"},

    // Handhelds that descend from the ODROID-GO, such as the R36S, have function keys for select and start.
    {PadForm::named_pad,
     {.has = "BTN_DPAD_UP BTN_TRIGGER_HAPPY1 BTN_TRIGGER_HAPPY2", .lacks = "BTN_SELECT BTN_START"},
     "west=BTN_WEST north=BTN_NORTH select=BTN_TRIGGER_HAPPY1 start=BTN_TRIGGER_HAPPY2 "
     "left_stick_click=BTN_TRIGGER_HAPPY3 right_stick_click=BTN_TRIGGER_HAPPY4 guide=BTN_TRIGGER_HAPPY5"},
    // Those with one stick have a row of six, as the GO Advance does.
    {PadForm::named_pad,
     {.has = "BTN_DPAD_UP BTN_TRIGGER_HAPPY1 BTN_TRIGGER_HAPPY6", .lacks = "BTN_SELECT BTN_START ABS_RX"},
     "start=BTN_TRIGGER_HAPPY6 left_stick_click=BTN_TRIGGER_HAPPY2 right_stick_click=BTN_TRIGGER_HAPPY5 "
     "left_trigger=BTN_TL2 left_trigger=BTN_TRIGGER_HAPPY3 right_trigger=BTN_TR2 right_trigger=BTN_TRIGGER_HAPPY4"},

    // 8BitDo's own modes go by Nintendo's labels.
    {PadForm::numbered_pad,
     {.ids = "2dc8:*", .name = "n30 sf30 nes sfc pro_2 zero", .has = "BTN_A BTN_THUMBR"},
     "south=BTN_B east=BTN_A west=BTN_Y north=BTN_X"},
    // Logitech's pads of twelve buttons.
    {PadForm::numbered_pad,
     {.ids = "046d:*", .has = "BTN_TRIGGER button12"},
     "west=button1 south=button2 east=button3 north=button4"},

    // Logitech's wheels.
    {PadForm::wheel,
     {.ids = "046d:*"},
     "west=button2 east=button3 right_bumper=button5 left_bumper=button6 "
     "right_stick_click=button11 left_stick_click=button12 guide=button25"},
    // Its G920, and G923 for Xbox.
    {PadForm::wheel, {.ids = "046d:c261 046d:c262 046d:c26e"}, "left_trigger=~ABS_Z right_trigger=~ABS_Y"},
    // Thrustmaster's T150, TMX and T248, and its pedals by themselves.
    {PadForm::wheel,
     {.ids = "044f:b677 044f:b67f 044f:b696", .lacks = "ABS_GAS"},
     "left_trigger=~ABS_Y right_trigger=~ABS_RZ"},
    {PadForm::pedals, {.ids = "044f:*", .lacks = "ABS_GAS"}, "left_trigger=~axis2 right_trigger=~axis1"},
});

}  // namespace

std::span<const KindQuirk> kind_quirks() { return kKindQuirks; }
std::span<const FormQuirk> form_quirks() { return kFormQuirks; }
std::span<const LayoutQuirk> layout_quirks() { return kLayoutQuirks; }
std::span<const RuleCorrection> rule_corrections() { return kRuleCorrections; }

}  // namespace stickmap
