"""The site's copy on a phone: waiting for it, doing without it, and publishing another edition."""

import re

from tools.build_site import offline, output
from tools.build_site.files import read

_LINE = """async () => {
    const { src } = document.querySelector("script[type=module]");
    const line = (await import(new URL("offline/offline.js", src))).offlineLine();
    for (let tries = 0; tries < 2400 && !line.hasAttribute("data-ready"); tries++)
        await new Promise((done) => setTimeout(done, 50));
    return line.hasAttribute("data-ready") ? "" : line.textContent || "it never began";
}"""


def wait_until_kept(phone):
    """Until the site would start with no network. It works on any screen."""
    if why_not := phone.page.evaluate(_LINE):
        raise AssertionError(f"The site was not kept: {why_not}")


def without_copy(phone):
    """Be a browser with no service workers, so that every file is asked of the host."""
    phone.context.add_init_script("delete Navigator.prototype.serviceWorker")


def edition_of(phone):
    return phone.page.locator("meta[name=edition]").get_attribute("content")


def next_edition(folder, out, changed="web/css/base.css"):
    """Publish the site in `folder` again, with one file longer by a line. Returns the edition."""
    app = next(folder.glob("app-*")).name
    files = read(folder, "**/*")
    del files[output.LIST], files[offline.SCRIPT]
    files[f"{app}/{changed}"] += b"\n"
    page = re.sub(r' *<meta name="edition".*\n', "", files["index.html"].decode())
    files["index.html"] = page.replace(app, f"{app}b").encode()
    files = offline.kept_offline({name.replace(app, f"{app}b"): files[name] for name in files})
    output.publish(out, files)
    return re.search(r'name="edition" content="(\w+)"', files["index.html"].decode())[1]
