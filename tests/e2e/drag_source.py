"""A small window to drag from. Usage: drag_source.py text TEXT, or drag_source.py file PATH."""

import ctypes
import sys
from pathlib import Path

# GTK through ctypes, because its introspection data is a package that nothing else needs.
gtk = ctypes.CDLL("libgtk-4.so.1")


def call(name: str, *arguments: object) -> ctypes.c_void_p:
    function = getattr(gtk, name)
    function.restype = ctypes.c_void_p
    return ctypes.c_void_p(function(*arguments))


def main(kind: str, value: str) -> None:
    if kind == "file":
        mime, data = b"text/uri-list", Path(value).as_uri().encode() + b"\r\n"
    else:
        mime, data = b"text/plain;charset=utf-8", value.encode()
    call("gtk_init")
    window, source = call("gtk_window_new"), call("gtk_drag_source_new")
    label = call("gtk_label_new", b"Drag this")
    content = call("g_bytes_new", data, ctypes.c_size_t(len(data)))
    call("gtk_drag_source_set_content", source,
         call("gdk_content_provider_new_for_bytes", mime, content))
    call("gtk_widget_add_controller", label, source)
    call("gtk_window_set_child", window, label)
    call("gtk_window_set_title", window, b"Drag source")
    call("gtk_window_present", window)
    while True:
        call("g_main_context_iteration", None, 1)


if __name__ == "__main__":
    main(*sys.argv[1:])
