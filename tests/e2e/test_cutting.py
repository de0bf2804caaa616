"""Scissors and shaped punches, used by hand on the real window."""

from desktop import wait_for, within
from test_free_folds import CANVAS, start, steps_of, wait_for_steps
from test_gallery import open_gallery

RESULT = "Result of the cuts"
# It leaves the right half of the sheet, with the fold on the left.
HALVED = ["OVER 0 0 TO 8 0"]


def measure_beside_result(app):
    """The folded paper moves aside when the result is first painted."""
    app.paper_box(RESULT)
    return app.paper_box(CANVAS)


def take_scissors(app):
    app.key("alt+x")
    return measure_beside_result(app)


def wait_for_result_to_show(app, sheet, paper, holes):
    """The places are in parts of the opened sheet, whose box is `sheet`."""
    def look():
        saturation = app.screenshot(sheet).convert("HSV").getchannel("S")
        box = (0, 0, *saturation.size)
        return all((saturation.getpixel(within(box, *place)) > 45) == (place in paper)
                   for place in paper + holes)

    wait_for(f"paper at {paper} and none at {holes}", look)


def test_a_stroke_shows_opened_before_it_is_cut(session):
    app = start(session, HALVED, checks_leaks=True)
    paper, sheet = take_scissors(app), app.paper_box(RESULT)
    app.carry(within(paper, -0.1, 0.3), within(paper, 0.6, 0.5))
    app.move(*within(paper, -0.1, 0.7))
    wait_for_result_to_show(app, sheet, paper=[(0.5, 0.1)], holes=[(0.4, 0.5), (0.6, 0.5)])
    app.key("Escape")
    app.release()
    wait_for_result_to_show(app, sheet, paper=[(0.4, 0.5), (0.6, 0.5)], holes=[])
    assert steps_of(app) == HALVED


def test_keeping_the_smaller_piece(session):
    app = start(session, HALVED, checks_leaks=True)
    paper, sheet = take_scissors(app), app.paper_box(RESULT)
    top, bottom = (0.3, 0.1), (0.3, 0.9)
    app.carry(within(paper, -0.1, 0.3), within(paper, 1.1, 0.3))
    app.release()
    app.wait_for_text("click a faint piece")
    wait_for_result_to_show(app, sheet, paper=[bottom], holes=[top])
    app.click(*within(paper, 0.5, 0.1))
    app.move(0, 0)
    wait_for_result_to_show(app, sheet, paper=[top], holes=[bottom])
    _, cut = steps_of(app)
    assert cut.startswith("CUT") and "KEEP" in cut
    app.key("ctrl+z")
    app.wait_for_result("\n".join(["8 8", "2", *HALVED, cut.partition(" KEEP")[0], ""]))


def test_a_refused_outline_can_be_mended(session):
    app = start(session, HALVED)
    paper = take_scissors(app)
    first = within(paper, 0.2, 0.2)
    for corner in (0.2, 0.2), (0.8, 0.2), (0.2, 0.5), (0.8, 0.5):
        app.click(*within(paper, *corner))
    app.click(*first)
    app.wait_for_text("outline crosses or touches itself")
    app.key("BackSpace")
    app.click(*first)
    wait_for_steps(app, 2)
    assert len(steps_of(app)[1].split()) == 1 + 3 * 2


def test_a_starter_is_cut_by_keys(session):
    app = session.start()
    open_gallery(app)
    app.key("Down", "Down", "Down", "Right", "Return")
    app.wait_for_text("Draw a shape to cut out")
    app.key("alt+x", "Up", "Return", "ctrl+Right", "Return", "ctrl+Up")
    app.wait_for_description(CANVAS, "Enter: Set corner 3")
    app.key("Return")
    app.wait_for_description(CANVAS, "Enter: Cut along the line")
    app.key("Return")
    wait_for_steps(app, 7)
    app.key("alt+f")
    app.wait_for_text("Refold to cut some more")
    assert RESULT not in app.names()


def test_a_shaped_punch_on_grid_paper_snaps_to_the_edge(session):
    app = session.start()
    app.key("alt+p")
    app.find("Hole on the Grid")
    assert RESULT not in app.names()
    app.press("Square", "button")
    left, middle = within(measure_beside_result(app), 0, 0.4)
    app.click(left + 4, middle)
    wait_for_steps(app, 1)
    app.key("ctrl+s")
    app.choose_file("Save", path := session.home / "punched.pleat")
    text = wait_for("the file", lambda: path.exists() and path.read_text())
    across = [float(word) for word in text.split("CUT")[1].splitlines()[0].strip(";").split()[::2]]
    assert len(across) == 4 and min(across) == -max(across)
