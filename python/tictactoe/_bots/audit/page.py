"""The story of a report, laid out for a terminal and for a notebook."""

from .story import Block, GamePicture


class Page(str):
    """Plain text, which a notebook shows with pictures."""

    _blocks: list[Block]

    def __new__(cls, blocks: list[Block]) -> "Page":
        page = super().__new__(cls, "\n\n".join(map(_as_text, blocks)))
        page._blocks = blocks
        return page

    def _repr_html_(self) -> str:
        # These classes stop a notebook from reading a `$` in a bot's message as mathematics.
        body = "\n".join(map(_as_html, self._blocks))
        return f'<div class="tex2jax_ignore mathjax_ignore">\n{body}\n</div>'

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def _as_text(block: Block) -> str:
    if not isinstance(block, GamePicture):
        return "\n".join(block)
    # The boards stand side by side, each under its move.
    columns = [[label, "-----", *str(after).splitlines()] for label, after in block.frames()]
    lines = []
    for row in zip(*columns, strict=True):
        lines.append("  " + "   ".join(part.ljust(5) for part in row).rstrip())
    return "\n".join(lines)


def _as_html(block: Block) -> str:
    import html  # Slow to import, and only a notebook needs it.

    if not isinstance(block, GamePicture):
        lines = "<br>".join(map(html.escape, block))
        return f'<p style="white-space: pre-wrap">{lines}</p>'
    frames = "".join(
        f'<div style="text-align: center">{label}<br>{_small(after._repr_svg_())}</div>'
        for label, after in block.frames()
    )
    return f'<div style="display: flex; flex-wrap: wrap; gap: 8px; margin: 8px 0">{frames}</div>'


def _small(svg: str) -> str:
    return svg.replace("<svg ", '<svg style="width: 84px; height: 84px" ', 1)
