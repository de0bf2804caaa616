"""A mock of GNOME's session manager, on the test's own bus. A line of input starts a logout."""

import sys
from typing import Any

from gi.repository import Gio, GLib

NAME = "org.gnome.SessionManager"
CLIENT = "/org/gnome/SessionManager/Client1"
INTERFACES = f"""<node><interface name="{NAME}"><method name="RegisterClient">
<arg type="s"/><arg type="s"/><arg type="o" direction="out"/></method></interface>
<interface name="{NAME}.ClientPrivate"><method name="EndSessionResponse">
<arg type="b"/><arg type="s"/></method></interface></node>"""


def on_call(*arguments: Any) -> None:
    *_, method, _, invocation = arguments
    invocation.return_value(GLib.Variant("(o)", (CLIENT,)) if method == "RegisterClient" else None)


def on_input(*_: Any) -> bool:
    bus.emit_signal(None, CLIENT, f"{NAME}.ClientPrivate", "QueryEndSession",
                    GLib.Variant("(u)", (0,)))
    return False


if __name__ == "__main__":
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    manager, client = Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces
    bus.register_object("/org/gnome/SessionManager", manager, on_call)
    bus.register_object(CLIENT, client, on_call)
    Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print("ready", flush=True))
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, on_input)
    GLib.MainLoop().run()
