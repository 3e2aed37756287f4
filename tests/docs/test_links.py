"""Every relative link of the manual leads to a file, and every anchor to a heading."""

import os
import re
import unittest
from pathlib import Path
from urllib.parse import unquote, urlsplit

SOURCE = Path(os.environ["SOURCE_DIR"])
PAGES = sorted([*SOURCE.glob("README.md"), *SOURCE.glob("NEWS.md"), *SOURCE.glob("docs/*.md")])


def without_blocks(text):
    return re.sub(r"^ *```.*?^ *```", "", text, flags=re.MULTILINE | re.DOTALL)


def links(text):
    prose = re.sub(r"`[^`\n]*`", "", without_blocks(text))
    return re.findall(r'(?:\]\(|\b(?:src|href)=")([^\s)"]+)', prose)


def anchors(text):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", without_blocks(text), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    url = urlsplit(link)
    if url.scheme:
        return True
    target = page.parent / unquote(url.path) if url.path else page
    return target.exists() and (not url.fragment or url.fragment in anchors(target.read_text(encoding="utf-8")))


class LinksTest(unittest.TestCase):
    def test_every_link_resolves(self):
        broken = [f"{page.name}: {link}" for page in PAGES for link in links(page.read_text(encoding="utf-8"))
                  if not resolves(page, link)]
        self.maxDiff = None
        self.assertEqual(broken, [])

    def test_the_readme_lists_every_page(self):
        listed = {urlsplit(link).path for link in links((SOURCE / "README.md").read_text(encoding="utf-8"))}
        self.assertEqual({f"docs/{page.name}" for page in SOURCE.glob("docs/*.md")} - listed, set())

    def test_links_are_found_in_prose_and_not_in_code(self):
        text = '[![a\nb](a.svg)](a.json) <img src="b.png"> `x[0](y)`\n```c\nf[1](z);\n```\n[`c`](c.md#d)'
        self.assertEqual(links(text), ["a.svg", "a.json", "b.png", "c.md#d"])

    def test_a_missing_file_or_heading_is_broken(self):
        for link in ("docs/nothing.md", "#nothing", "docs/api.md#nothing"):
            self.assertFalse(resolves(SOURCE / "README.md", link), link)


if __name__ == "__main__":
    unittest.main()
