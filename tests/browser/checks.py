"""Checks that any screen must pass."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from tests.browser.driver import SIZES

_LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()


def check_layout(page, sizes=SIZES):
    """At each size: no scroll, nothing clipped or covered, every index in view, 44 px targets."""
    faults = []
    # Painting each size costs more than laying it out, and nothing is painted at opacity 0.
    page.evaluate("document.documentElement.style.opacity = 0")
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height}: {fault}" for fault in page.evaluate(_LAYOUT_FAULTS)]
    page.evaluate("document.documentElement.style.opacity = ''")
    assert not faults, "\n".join(faults)


def check_axe(page):
    """Every default rule of axe, and WCAG 2.2's rule on the size of targets."""
    options = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
    axe = Axe("0") if page.evaluate("'axe' in window") else Axe()
    results = axe.run(page, options=options)
    assert results.violations_count == 0, results.generate_report()
