MOUNTED = """() => Promise.all([...document.querySelectorAll("[data-module]")].map((element) => {
    const site = document.querySelector("script[type=module]").src;
    return import(new URL(`../${element.dataset.module}.js`, site));
})).then(() => {})"""


def wait_for_modules(page):
    """A button is there a moment before the module that listens to it."""
    page.evaluate(MOUNTED)
