"""A mock of the portal that tells of a login's end, on the test's own bus. A line of input starts a
logout."""

import sys
from typing import Any

from gi.repository import Gio, GLib

PATH = "/org/freedesktop/portal/desktop"
INHIBIT = "org.freedesktop.portal.Inhibit"
INTERFACE = f"""<node><interface name="{INHIBIT}">
<method name="CreateMonitor"><arg type="s"/><arg type="a{{sv}}"/><arg type="o" direction="out"/>
</method><method name="QueryEndResponse"><arg type="o"/></method></interface></node>"""
QUERY_END = 2


def on_call(*arguments: Any) -> None:
    *_, method, _, invocation = arguments
    request = GLib.Variant("(o)", (f"{PATH}/request/1",))
    invocation.return_value(request if method == "CreateMonitor" else None)


def on_input(*_: Any) -> bool:
    state = {"screensaver-active": GLib.Variant("b", False),
             "session-state": GLib.Variant("u", QUERY_END)}
    bus.emit_signal(None, PATH, INHIBIT, "StateChanged",
                    GLib.Variant("(oa{sv})", (f"{PATH}/session/1", state)))
    return False


if __name__ == "__main__":
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], on_call)
    Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0,
                                   lambda *_: print("ready", flush=True))
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, on_input)
    GLib.MainLoop().run()
