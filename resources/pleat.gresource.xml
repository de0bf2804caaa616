<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/pleat">
    <file>style.css</file>
    <file alias="icons/scalable/apps/pleat.svg">desktop/pleat.svg</file>
    <file>examples/cards.txt</file>
    <file>examples/deck.txt</file>
    <file>examples/dragon.txt</file>
    <file>examples/greedy.txt</file>
    <file>examples/hearts.txt</file>
    <file>examples/reward.pleat</file>
    <file>examples/sheets.txt</file>
    <file>examples/snowflake.txt</file>
    <file>examples/envelope.txt</file>
    <file>examples/strips.txt</file>
    <file>icons/scalable/actions/pleat-cards-symbolic.svg</file>
    <file>icons/scalable/actions/pleat-invert-symbolic.svg</file>
    <file>icons/scalable/actions/pleat-sheet-symbolic.svg</file>
    <file>icons/scalable/actions/pleat-strip-symbolic.svg</file>
    <file>ui/card-controls.ui</file>
    <file>ui/card-page.ui</file>
    <file>ui/export-dialog.ui</file>
    <file>ui/item-list.ui</file>
    <file>ui/practice.ui</file>
    <file>ui/progress.ui</file>
    <file>ui/paper-menu.ui</file>
    <file>ui/sheet-page.ui</file>
    <file>ui/sheet-tools.ui</file>
    <file>ui/shortcuts.ui</file>
    <file>ui/strip-page.ui</file>
    <file>ui/timeline.ui</file>
    <file>ui/window.ui</file>
    <file>ui/worksheet-menu.ui</file>
  </gresource>
</gresources>
