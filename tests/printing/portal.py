"""A mock of the desktop's print portal, on the test's own bus."""

from __future__ import annotations

import os
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gi.repository import Gio, GLib

NAME = "org.freedesktop.portal.Desktop"
PATH = "/org/freedesktop/portal/desktop"
# GTK warns of a portal without the second interface, through which it watches for a logout.
INTERFACES = """<node><interface name="org.freedesktop.portal.Print">
<method name="PreparePrint"><arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="a{sv}"/>
<arg type="a{sv}"/><arg type="o" direction="out"/></method>
<method name="Print"><arg type="s"/><arg type="s"/><arg type="h"/><arg type="a{sv}"/>
<arg type="o" direction="out"/></method>
<property name="version" type="u" access="read"/></interface>
<interface name="org.freedesktop.portal.Inhibit">
<method name="CreateMonitor"><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
</method><property name="version" type="u" access="read"/></interface></node>"""
ACCEPTED, CANCELLED = 0, 1


class Portal:
    """Its dialog is answered at once, with `choices` as the print settings. Like the real one, it
    hands none of the program's own settings back. `refuses` names a method that fails."""

    def __init__(self, folder: Path, choices: Mapping[str, str] | None = None,
                 orientation: str = "portrait", answer: int = ACCEPTED, refuses: str = "",
                 can_print: bool = True) -> None:
        self.folder, self.orientation, self.answer = folder, orientation, answer
        self.choices = {"printer": "Office", **(choices or {})}
        self.refuses, self.can_print = refuses, can_print
        self.offers: list[dict[str, str]] = []  # the settings that each dialog opened with
        self.jobs: list[Path] = []
        self.may_answer = threading.Event()  # the dialog stays open while this is clear
        self.may_answer.set()
        self.loop = GLib.MainLoop(GLib.MainContext())

    def __enter__(self) -> Portal:
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            os.environ["DBUS_SESSION_BUS_ADDRESS"],
            flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)
        description = Gio.DBusNodeInfo.new_for_xml(INTERFACES)
        self.loop.get_context().push_thread_default()
        for interface in description.interfaces:
            if self.can_print or not interface.name.endswith(".Print"):
                self.bus.register_object(PATH, interface, self.on_call,
                                         lambda *_: GLib.Variant("u", 3), None)
        self.loop.get_context().pop_thread_default()
        threading.Thread(target=self.loop.run, daemon=True).start()
        self.bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
                           GLib.Variant("(su)", (NAME, 0)), None, 0, -1, None)
        return self

    def __exit__(self, *_: object) -> None:
        self.bus.close_sync(None)
        self.loop.quit()

    def on_call(self, bus: Any, sender: str, path: str, interface: str, method: str,
                arguments: Any, call: Any) -> None:
        if method == self.refuses:
            call.return_dbus_error("org.freedesktop.portal.Error.NotAllowed", "Printing disabled")
            return
        token = arguments[-1].get("handle_token", "job")
        request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{token}"
        response: tuple[int, dict[str, Any]] = ACCEPTED, {}
        if method == "PreparePrint":
            self.offers.append(arguments[2])
            response = self.answer, self.fill_in_dialog(arguments.get_child_value(3))
        elif method == "Print":
            self.take_job(call.get_message().get_unix_fd_list().get(arguments[2]))
        call.return_value(GLib.Variant("(o)", (request,)))
        self.may_answer.wait()
        bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response",
                        GLib.Variant("(ua{sv})", response))

    def fill_in_dialog(self, offered_setup: Any) -> dict[str, Any]:
        setup = GLib.VariantDict.new(offered_setup)
        setup.insert_value("Orientation", GLib.Variant("s", self.orientation))
        settings = {key: GLib.Variant("s", value) for key, value in self.choices.items()}
        return {"settings": GLib.Variant("a{sv}", settings), "page-setup": setup.end(),
                "token": GLib.Variant("u", 1)}

    def take_job(self, descriptor: int) -> None:
        job = self.folder / f"job-{len(self.jobs) + 1}.pdf"
        with open(descriptor, "rb") as file:
            job.write_bytes(file.read())
        self.jobs.append(job)
