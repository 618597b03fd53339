"""The other tests here would notice a fault."""

import pytest

from cribbage.server.http import static
from tests.support.process import eventually

pytestmark = pytest.mark.full

FAULTY = """
setTimeout(() => { throw new Error("thrown"); });
Promise.reject(new Error("rejected"));
console.error("logged");
document.body.setAttribute("style", "color: red");
document.head.append(Object.assign(new Image(), { src: "/absent.png" }));
"""


def test_layout_faults_and_each_kind_of_error_are_noticed(ann):
    ann.browser.evaluate("() => { document.querySelector('nav').style.translate = '0 900px' }")
    with pytest.raises(AssertionError, match="More is off the screen"):
        ann.check()

    (static.PAGE / "faulty.js").write_text(FAULTY)
    ann.browser.evaluate("async () => { await import(`${origin}/faulty.js`) }")
    eventually(lambda: len(ann.errors) >= 5)
    errors = "".join(ann.open().errors)
    for kind in ("thrown", "rejected", "logged", "style-src", "absent.png"):
        assert kind in errors
    ann.browser.evaluate("() => sessionStorage.clear()")
