from bs4 import BeautifulSoup


def play(panel, *actions, **settings):
    """The picture after some settings and clicks."""
    reply = panel.respond(settings)
    for action in actions:
        reply = panel.respond(action=action)
    return BeautifulSoup(reply["picture"], "html.parser")


def text(picture, selector):
    return " ".join(" ".join(element.get_text(" ").split()) for element in picture.select(selector))
