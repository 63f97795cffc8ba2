"""Types for annotations, made only when a tool such as `typing.get_type_hints` asks for them.

Importing `typing` would take longer than importing this whole package.
"""

TYPE_CHECKING = False  # Type checkers take any variable of this name to be true.
if TYPE_CHECKING:
    from ._bots.players import Bot as Bot
    from ._types import AnyBoard as AnyBoard
    from ._types import Ask as Ask
else:

    def __getattr__(name):
        if name.startswith("_"):
            raise AttributeError(name)
        from . import _types
        from ._bots import players

        return getattr(players if name == "Bot" else _types, name)
