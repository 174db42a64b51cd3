"""Playing on the page as a person does."""

from playwright.sync_api import expect

# Each control's middle, and whatever keeps a finger from it.
CONTROLS = """() => {
  const controls = [...document.querySelectorAll('[data-action]')].map((control) => {
    const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const over = document.elementFromPoint(x, y);
    const fault =
      left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1 ? 'out of view'
      : !control.contains(over) ? `under ${over.outerHTML.slice(0, 80)}`
      : Math.min(width, height) < 43.5 ? `${width} by ${height}`
      : '';
    return { action: control.dataset.action, x, y, fault };
  });
  return controls.length && controls;
}"""


def controls(page, step):
    """Wait for a step's choice, and check that each legal action has one control that can be tapped."""
    found = page.wait_for_function(CONTROLS).json_value()
    assert sorted(control["action"] for control in found) == sorted(step.legal)
    assert {control["action"]: control["fault"] for control in found if control["fault"]} == {}
    return {control["action"]: (control["x"], control["y"]) for control in found}


def tap(page, step):
    page.mouse.click(*controls(page, step)[step.action])


def key(page, step):
    """The focus arrives on the first choice by itself, and the arrows go through the rest."""
    order = list(controls(page, step))
    expect(page.locator(f'[data-action="{order[0]}"]')).to_be_focused()
    for _ in range(order.index(step.action)):
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def story(page):
    return page.get_by_role("log").locator("p").all_text_contents()
