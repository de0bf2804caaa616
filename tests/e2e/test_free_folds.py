"""Folds along any line, made by hand on the real window."""

import json
import math

from desktop import run, wait_for, walk_shown, within
from test_documents import paste, write

CANVAS = "Folded sheet"
BAR = "Ways to make this fold"
# Both faces are colourful, which is how the driver finds the paper.
SQUARE = ("[Pleat]\nVersion=2\n[Sheet 1]\nSize=8 8\nPaper=plain\nFront=#ffc966\nBack=#e4584c\n"
          "Steps={}\n[End]\n")
TOOLS = {"OVER": "Over", "UNDER": "Under", "INSIDE": "Inside Reverse", "OUTSIDE": "Outside Reverse"}

CUP = ["OVER 8 8 TO 0 0", "OVER 8 0 TO 0 3.313708499", "OVER 0 8 TO 3.313708499 0",
       "OVER 8 8 ALONG 0 3.313708499 3.313708499 0", "UNDER 0 0 ALONG 0 3.313708499 3.313708499 0"]
CRANE = [line.strip() for line in """
    OVER 0 0 TO 8 8
    INSIDE 8 0 TO 8 8
    INSIDE 0 8 TO 8 8
    INSIDE 4 0 ALONG 0 0 4 1.656854249
    INSIDE 0 4 ALONG 0 0 1.656854249 4
    INSIDE 8 4 ALONG 8 8 6.343145751 4
    INSIDE 4 8 ALONG 8 8 4 6.343145751
    OVER 0 0 ALONG 4 1.656854249 1.656854249 4
    UNDER 8 8 ALONG 6.343145751 4 4 6.343145751
    OVER 4 1.656854249 ALONG 8 0 2.59538679 1.075044408
    OVER 1.656854249 4 ALONG 8 0 1.075044408 2.59538679
    UNDER 6.343145751 4 ALONG 0 8 6.924955592 5.40461321
    UNDER 4 6.343145751 ALONG 8 0 5.40461321 6.924955592
    INSIDE 8 0 ALONG 2.365272302 4.460119843 4.986766177 2.013378472
    INSIDE 0 8 ALONG 5.749879248 1.503482619 2.013378472 4.986766177
    INSIDE 8 0 ALONG 7.073938856 0.618774274 0.137665861 7.793968479
    OVER 0 0 ALONG 1.190532992 6.218241463 7.818138134 0.121516214
    UNDER 8 8 ALONG 1.781758537 6.809467008 7.878483786 0.181861866""".strip().splitlines()]


def start(session, steps=(), **options):
    app = session.start(write(session, "square.pleat", SQUARE.format(";".join(steps))), **options)
    app.wait_for_window("square.pleat")
    return app


def export_fold(session, app, steps):
    plan = write(session, "plan.txt", "\n".join(["8 8", str(len(steps)), *steps]))
    run(app.cli, "sheet", plan, "-o", session.home / "plan.fold")
    return json.loads((session.home / "plan.fold").read_text())


def measure_creases(fold):
    lengths = dict.fromkeys("MVFB", 0)
    for ends, kind in zip(fold["edges_vertices"], fold["edges_assignment"]):
        lengths[kind] += math.dist(*(fold["vertices_coords"][end] for end in ends))
    return lengths


def steps_of(app):
    return app.read_result().splitlines()[2:]


def wait_for_steps(app, count):
    app.wait_for_description(CANVAS, f"after {count} step")


def cross(a, b):
    return (a.conjugate() * b).imag


def locate(fold, spot):
    """Where a spot of the flat sheet lies in a FOLD file's folded state. Both have y down."""
    flat = [complex(x, 8 - y) for x, y in fold["vertices_coords"]]
    folded = [complex(x, -y) for x, y in fold["file_frames"][0]["vertices_coords"]]
    for face in fold["faces_vertices"]:
        sides = list(zip(face, face[1:] + face[:1]))
        if all(cross(flat[b] - flat[a], spot - flat[a]) < 1e-5 for a, b in sides):
            (a, b), area = sides[0], sum(cross(folded[a], folded[b]) for a, b in sides)
            along = (spot - flat[a]) / (flat[b] - flat[a])
            return folded[a] + (folded[b] - folded[a]) * (along.conjugate() if area > 0 else along)
    raise AssertionError(f"{spot} is not on the paper")


def plan_drag(session, app, steps, number):
    """From where to where the held spot goes, in parts of the paper's width and height."""
    fold = export_fold(session, app, steps[:number])
    numbers = [float(word) for word in steps[number].split() if not word.isalpha()]
    held, *others = (locate(fold, complex(x, y)) for x, y in zip(numbers[::2], numbers[1::2]))
    first, last = others[0], others[-1]
    landing = first if len(others) == 1 else (
        first + ((held - first) / (last - first)).conjugate() * (last - first))
    xs, ys = zip(*((x, -y) for x, y in fold["file_frames"][0]["vertices_coords"]))
    return [((spot.real - min(xs)) / (max(xs) - min(xs)),
             (spot.imag - min(ys)) / (max(ys) - min(ys))) for spot in (held, landing)]


def drag(app, start, end, unsteadiness=0):
    box = app.paper_box(CANVAS)
    (x, y), (to_x, to_y) = within(box, *start), within(box, *end)
    app.carry((x + unsteadiness, y - unsteadiness), (to_x - unsteadiness, to_y + unsteadiness))
    app.release()


def list_labels(app, widget):
    """The tools and the verb bar have buttons of the same names."""
    return [label for node in app.nodes() if node.get_name() == widget
            for label in walk_shown(node, []) if label.get_role_name() == "label"]


def press_in(app, widget, name):
    label = wait_for(name, lambda: next(
        (each for each in list_labels(app, widget) if each.get_name() == name), None))
    app.click(*within(app.box_of_node(label), 0.5, 0.75))


def take_tool(app, name):
    """The sidebar comes after the verb bar."""
    label = wait_for(name, lambda: [node for node in app.nodes() if node.get_name() == name
                                    and node.get_role_name() == "label"])[-1]
    app.click(*within(app.box_of_node(label), 0.5, 0.75))


def fold_by_pointer(session, app, steps):
    """The hand misses each spot by a few pixels."""
    for number in range(len(steps)):
        take_tool(app, TOOLS[steps[number].split()[0]])
        drag(app, *plan_drag(session, app, steps, number), unsteadiness=2)
        wait_for_steps(app, number + 1)


def assert_same_creases(session, app, steps, tolerance):
    """Of the window's first steps. Copying them brings up a toast, which lies over the paper."""
    made, meant = (measure_creases(export_fold(session, app, each))
                   for each in (steps_of(app)[:len(steps)], steps))
    assert all(abs(made[kind] - meant[kind]) < tolerance for kind in meant), (made, meant)


def test_the_cup_is_exact(session):
    app = start(session, checks_leaks=True)
    fold_by_pointer(session, app, CUP)
    assert_same_creases(session, app, CUP, 1e-5)


def test_the_crane_by_pointer_alone(session):
    """Its neck, tail, head and wings are folded by eye. Everything before them is exact."""
    app = start(session)
    fold_by_pointer(session, app, CRANE)
    assert_same_creases(session, app, CRANE[:13], 1e-4)
    assert_same_creases(session, app, CRANE, 5)


def shown_verbs(app):
    return [label.get_name() for label in list_labels(app, BAR)]


def test_only_possible_verbs_are_offered(session):
    app = start(session)
    drag(app, (0, 0), (1, 1))
    wait_for_steps(app, 1)
    wait_for("the bar", lambda: shown_verbs(app) == ["Over", "Under", "Crease"])
    drag(app, (1, 0), (1, 1))
    wait_for_steps(app, 2)
    press_in(app, BAR, "Inside")
    app.wait_for_result("8 8\n2\nOVER 0 0 TO 8 8\nINSIDE 8 0 TO 0 0\n")
    app.key("ctrl+z")
    app.wait_for_result("8 8\n2\nOVER 0 0 TO 8 8\nOVER 8 0 TO 0 0\n")


def test_a_refusal_names_its_cause(session):
    app = start(session)
    take_tool(app, "Inside Reverse")
    box = app.paper_box(CANVAS)
    app.carry(within(box, 0, 0), within(box, 1, 1))
    app.wait_for_text("cannot be reversed")
    app.release()
    wait_for("the bar", lambda: shown_verbs(app) == ["Over", "Under", "Crease"])
    app.wait_for_result("8 8\n0\n")
    press_in(app, BAR, "Crease")
    app.wait_for_result("8 8\n1\nCREASE 0 0 TO 8 8\n")


def test_keys_fold_reach_a_layer_and_turn(session):
    app = start(session)
    app.move(0, 0)
    app.key("alt+1", "Right")
    app.wait_for_description(CANVAS, "Enter: Take hold at 0, 0")
    app.key("Return", "Right", "Right")
    app.wait_for_description(CANVAS, "Point to point. Enter: Top left: Fold over")
    app.key("Return")
    app.wait_for_description(CANVAS, "Layer 1 of 2. Enter: Take hold at 0, 0")
    app.key("Page_Down")
    app.wait_for_description(CANVAS, "Layer 2 of 2. Enter: Take hold at 8, 0")
    app.key("Return", "Down", "Escape", "bracketright")
    app.wait_for_result("8 8\n2\nOVER 0 0 TO 8 0\nTURN 45\n")


def test_a_fold_is_opened_by_carrying_it_back(session):
    app = start(session, ["OVER 0 0 TO 4 4"])
    drag(app, (0.5, 0.5), (0, 0), unsteadiness=6)
    app.wait_for_text("Open the fold")
    lengths = measure_creases(export_fold(session, app, steps_of(app)))
    assert (lengths["M"], lengths["V"], round(lengths["F"] ** 2)) == (0, 0, 32)


def test_control_stops_the_snapping(session):
    app = start(session)
    box = app.paper_box(CANVAS)
    app.carry(within(box, 0, 0), within(box, 0.98, 0.97))
    app.wait_for_text("Point to point")
    run("xdotool", "keydown", "ctrl")
    app.move(*within(box, 0.98, 0.975))
    app.release()
    run("xdotool", "keyup", "ctrl")
    wait_for_steps(app, 1)
    assert steps_of(app)[0].startswith("OVER 0 0 ALONG")


def test_a_step_in_the_middle_is_deleted(session):
    app = start(session, ["OVER 0 0 TO 2 2", "OVER 8 0 TO 6 2", "OVER 8 8 TO 6 6"])
    app.press("Top right: Fold over")
    wait_for_steps(app, 2)
    app.key("Delete")
    wait_for_steps(app, 1)
    app.press("Bottom right: Fold over")
    app.wait_for_result("8 8\n2\nOVER 0 0 TO 2 2\nOVER 8 8 TO 6 6\n")


def test_kinds_of_paper(session):
    app = session.start()
    app.press("Paper", "label")
    for row, size in ((2, "99 70"), (3, "22 17"), (1, "8 8")):
        app.choose("Kind", row)
        app.key("alt+1")
        app.wait_for_result(f"{size}\n0\n")
    assert "As Text" not in app.names()
    app.choose("Kind", 0)
    app.key("alt+1", "bracketright", "alt+n")  # the grid alone is not turned
    drag(app, (0, 0), (2 / 6, 1 / 4), unsteadiness=3)
    plan = write(session, "grid.txt", "4 6\n1\nOVER 0 0 TO 2 1\n")
    app.wait_for_result(run(app.cli, "sheet", plan))


def test_every_step_plays_and_unfolds(session):
    app = session.start(animated=True)
    paste(app, "\n".join(["8 8", "5", "CREASE 8 0 TO 0 8", *CRANE[:2], "TURN 45",
                          "OUTSIDE 0 8 TO 4 4"]))
    wait_for_steps(app, 5)
    app.press("Unfold")
    wait_for_steps(app, 0)
    app.press("Refold")
    canvas = app.find(CANVAS, "image")
    app.key("alt+1", "space")
    wait_for("an earlier step", lambda: "after 5" not in canvas.get_description())
    wait_for_steps(app, 5)


def test_a_refused_punch_leaves_the_other_verbs_with_their_fold(session):
    app = session.start()
    app.key("alt+s")
    app.type("P 4 6\nOVER 0 0 TO 2 2\nP 4 6\n")
    app.wait_for_text("There is a hole there already")
    press_in(app, BAR, "Under")
    app.wait_for_text("Fold under")
    wait_for_steps(app, 2)
