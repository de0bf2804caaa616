"""One Punch and the ladder, on the real window."""

from desktop import run, wait_for, within
from test_export import close_dialog


def open_one_punch(app):
    app.press("One Punch Puzzles")
    app.wait_for_window("One Punch")
    return app


def click_paper(app, across, down):
    app.click(*within(app.paper_box("Paper"), across, down))


def draw(app, *rows):
    app.key("alt+2")
    paper = app.paper_box("Drawing")
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if cell == "x":
                app.click(*within(paper, (column + 0.5) / 4, (row + 0.5) / 4))
    return paper


def wait_for_stars(session, kind, digits):
    path = session.home / ".local/state/pleat/progress"
    wait_for("the stars",
             lambda: path.exists() and f"[Ladder {kind}]\nStars={digits}0" in path.read_text())


def test_a_miss_a_win_and_the_next_level(session):
    app = open_one_punch(session.start())
    app.wait_for_description("Target", "Holes in row 2: 2, 3.")
    app.key("alt+p", "Up", "Up", "Up", "Left", "Left", "Left", "Return")
    app.wait_for_text("2 holes are missing (dashed rings). 1 hole is extra (crossed out).")
    app.key("alt+s")
    click_paper(app, 0.45, 3 / 8)
    app.wait_for_text("Your folds: 1")
    app.key("alt+p")
    click_paper(app, 1 / 4, 3 / 8)
    app.wait_for_text("Solved in the fewest folds!")
    wait_for_stars(session, "punch", "3")
    close_dialog(app)
    app.quit()

    app = open_one_punch(session.start(checks_leaks=True))
    app.wait_for_text("Level 2")
    app.key("alt+n")
    app.wait_for_text("Level 3")
    close_dialog(app)


def test_a_win_is_kept_when_next_cuts_the_opening_short(session):
    app = open_one_punch(session.start(animated=True))
    click_paper(app, 0.45, 3 / 8)
    app.wait_for_text("Your folds: 1")
    app.key("alt+p")
    click_paper(app, 1 / 4, 3 / 8)
    app.key("alt+n")
    app.wait_for_text("Level 2")
    wait_for_stars(session, "punch", "3")
    close_dialog(app)


def test_a_hint_leads_back_and_costs_a_star(session):
    app = open_one_punch(session.start(checks_leaks=True))
    click_paper(app, 0.2, 3 / 8)
    app.key("alt+h")
    app.wait_for_text("It cannot be done from here. Undo 1 fold.")
    app.key("ctrl+z", "alt+h")
    app.wait_for_text("Left over 2. You can finish with 1 fold in all.")
    click_paper(app, 0.45, 3 / 8)
    app.key("alt+h")
    app.wait_for_text("The rings all lie together. Punch there.")
    click_paper(app, 1 / 4, 3 / 8)
    app.wait_for_text("The third star is for doing it without help.")
    wait_for_stars(session, "punch", "2")
    app.key("Return")
    app.wait_for_text("Level 2")
    close_dialog(app)


def test_a_drawing_is_answered_and_plays_in_the_sheet_page(session):
    app = open_one_punch(session.start(checks_leaks=True))
    draw(app, "x--x", "----", "----", "x--x")
    app.wait_for_text("Fewest possible: 2 folds")
    app.press("Clear")
    app.wait_for_text("Draw Some Holes")
    app.key("ctrl+z")
    app.wait_for_text("Fewest possible: 2 folds")
    app.key("alt+t")
    app.wait_for_description("Target", "Holes in row 1: 1, 4. Holes in row 4: 1, 4.")
    app.key("alt+2", "alt+p")
    app.wait_for_window("Pleat")
    app.wait_for_description("Folded sheet", "2 high and 2 wide after 3 steps.")


def test_an_impossible_drawing_shows_its_repair(session):
    app = open_one_punch(session.start())
    paper = draw(app, "xx-x", "-x--")
    app.key("alt+h")
    app.wait_for_text("Impossible")
    app.wait_for_text("Adding any one hole marked + makes it possible.")
    app.click(*within(paper, 5 / 8, 1 / 8))
    app.wait_for_text("Fewest possible: 4 folds")
    close_dialog(app)


def test_a_card_becomes_a_drawing_and_a_worksheet(session):
    (session.home / "card.pleat").write_text(
        "[Pleat]\nVersion=1\n[Card 1]\nStock=grid\nSize=2 3\nHoles=--x;x-x;\n[End]\n")
    app = session.start("card.pleat")
    app.wait_for_window("card")
    app.key("alt+1")
    app.paper_box("Folded sheet")
    open_one_punch(app).key("alt+2", "alt+c")
    app.wait_for_description("Drawing", "Holes in row 1: 3. Holes in row 2: 1, 3.")
    app.key("alt+w")
    app.wait_for_window("Worksheet")
    app.press("Start with my drawing", "label")
    app.key("alt+e")
    app.choose_file("Export to File", session.home / "targets.pdf")
    app.wait_for_text("have been printed or exported")
    text = run("pdftotext", session.home / "targets.pdf", "-")
    assert text.count("Fewest possible") == 6 and "Answer Key" in text
    assert text.count("Folds may halve the cells.") == 1
    app.wait_for_window("Worksheet")
    app.press("Close", "label")
    app.wait_for_window("One Punch")
    close_dialog(app)


def test_strips_climb_the_same_ladder(session):
    app = session.start(checks_leaks=True)
    app.key("alt+2", "alt+c")
    app.type("UUDUD")
    app.key("alt+p", "alt+n")
    app.wait_for_text("Level 1")
    app.wait_for_text("UUDUD")
    strip = app.paper_box("Open strip")
    for across in (1 / 3, 2 / 3):
        app.click(*within(strip, across, 0.5))
    app.wait_for_text("Solved in the fewest folds!")
    wait_for_stars(session, "strip", "3")
    app.key("alt+n")
    app.wait_for_text("Level 2")
    assert "Solved in the fewest folds!" not in app.names()


def test_a_level_keeps_its_hint_through_undo_and_redo(session):
    app = session.start()
    app.key("alt+2", "alt+p", "alt+n", "alt+h")
    app.wait_for_text("From here it takes 2 folds in all.")
    app.key("ctrl+z", "alt+h")
    app.wait_for_text("From here it takes")
    app.key("ctrl+y", "alt+n")
    app.wait_for_text("Level 2")
    app.key("ctrl+z")
    app.wait_for_text("Level 1")
    strip = app.paper_box("Open strip")
    for across in (1 / 3, 2 / 3):
        app.click(*within(strip, across, 0.5))
    wait_for_stars(session, "strip", "2")
