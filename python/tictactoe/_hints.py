"""Types for annotations, made only when a tool such as `typing.get_type_hints` asks for them.

Importing `typing` would take longer than importing this whole package.
"""

TYPE_CHECKING = False  # Type checkers take any variable of this name to be true.
if TYPE_CHECKING:
    from ._types import AnyBoard as AnyBoard
    from ._types import Ask as Ask
    from .bots import Bot as Bot
else:

    def __getattr__(name):
        if name.startswith("_"):
            raise AttributeError(name)
        from . import _types, bots

        return getattr(bots if name == "Bot" else _types, name)
