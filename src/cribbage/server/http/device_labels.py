"""A few words by which a player can tell their devices apart."""

from fastapi import Request

# The first to be found in the User-Agent counts, as each browser also names its ancestors.
_BROWSERS = {
    "Edg": "Edge",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "an iPhone",
    "iPad": "an iPad",
    "Android": "Android",
    "CrOS": "a Chromebook",
    "Windows": "Windows",
    "Macintosh": "a Mac or iPad",
    "Linux": "Linux",
}


def label_of(request: Request) -> str:
    agent = request.headers.get("user-agent", "")
    browser, system = (
        next((words for mark, words in known.items() if mark in agent), None)
        for known in (_BROWSERS, _SYSTEMS)
    )
    return f"{browser or 'A browser'} on {system}" if system else browser or "A program"
