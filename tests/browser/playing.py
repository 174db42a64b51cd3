"""Playing on the page as a person does."""

from playwright.sync_api import expect

# Each control, with whatever keeps a finger from it. Only the one wanted needs its place.
CONTROLS = """(wanted) => {
  const examine = (control) => {
    // The bazaar's 99 amounts are in a list that scrolls.
    if (control.dataset.action.startsWith('count:')) control.scrollIntoView({ block: 'nearest' });
    // Spaces too crowded for fingers are smaller, and a finger's first tap zooms in on them.
    const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const over = document.elementFromPoint(x, y);
    const fault =
      left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1 ? 'out of view'
      : !control.contains(over) ? `under ${over.outerHTML.slice(0, 80)}`
      : Math.min(width, height) < (control.closest('.crowded') ? 23.5 : 43.5) ? `${width} by ${height}`
      : '';
    return { action: control.dataset.action, at: [x, y], fault };
  };
  const all = [...document.querySelectorAll('[data-action]')];
  const controls = all.map(examine);
  const chosen = all.find((control) => control.dataset.action === wanted);
  const paged = !!document.querySelector('[data-more]');
  return all.length && { controls, paged, at: chosen && examine(chosen).at };
}"""


def controls(page, step, turn=None):
    """Wait for a step's choice, and check that each legal action has one control that can be tapped.

    Returns the actions in the page's order, and where the step's own is. The dragon's 120 spaces cannot
    all be finger-sized on a phone, so they come a part at a time: `turn` presses the button for more.
    """
    for _ in step.legal:
        found = page.wait_for_function(CONTROLS, arg=step.action).json_value()
        order = [control["action"] for control in found["controls"]]
        assert sorted(order) == sorted(set(step.legal) & set(order) if found["paged"] else step.legal), order
        faults = [control for control in found["controls"] if control["fault"]]
        assert not faults, faults
        if step.action in order:
            return order, found["at"]
        (turn or page.click)("[data-more]")
    raise AssertionError(f"{step.action} was never offered")


def tap(page, step):
    page.mouse.click(*controls(page, step)[1])


def key(page, step):
    """The focus arrives on the first choice by itself, and the arrows go through the rest."""

    def turn(more):
        page.press(more, "Enter")
        page.keyboard.press("ArrowRight")

    order, _ = controls(page, step, turn)
    expect(page.locator(f'[data-action="{order[0]}"]')).to_be_focused()
    for _ in range(order.index(step.action)):
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def story(page):
    return page.get_by_role("log").locator("p").all_text_contents()
