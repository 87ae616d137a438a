from tests.machine import wait_until


def watch(page, path):
    """Open a page, and wait for its socket's first message."""
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(1)))
    page.goto(path)
    # Playwright delivers events only during its own calls.
    wait_until(lambda: page.title() and frames)
    return page
