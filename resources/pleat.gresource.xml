<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/pleat">
    <file>style.css</file>
    <file>icons/scalable/actions/pleat-cards-symbolic.svg</file>
    <file>icons/scalable/actions/pleat-sheet-symbolic.svg</file>
    <file>icons/scalable/actions/pleat-strip-symbolic.svg</file>
    <file>ui/card-page.ui</file>
    <file>ui/export-dialog.ui</file>
    <file>ui/item-list.ui</file>
    <file>ui/sheet-page.ui</file>
    <file>ui/shortcuts.ui</file>
    <file>ui/strip-page.ui</file>
    <file>ui/timeline.ui</file>
    <file>ui/window.ui</file>
  </gresource>
</gresources>
