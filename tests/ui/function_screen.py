"""A screen made of one function, for testing the toolkit's parts."""

from boardgames.ui.screen import Screen


class FunctionScreen(Screen):
    background = "#000000"

    def __init__(self, paint):
        self.paint = paint
        self.pointer_events = []

    def draw(self, c):
        self.paint(c)

    def on_pointer(self, event):
        self.pointer_events.append(event.kind)


def show(direct, paint, size=(1280, 720)):
    window = direct(size=size, launcher=False)
    window.app.push(FunctionScreen(paint))
    return window
