"""Tool Tokens, and piles of them.

A pile is one integer with a byte for each colour and tool, which makes hands free to set up and copy.
Piles add and subtract.
"""

from typing import Final

from mypy_extensions import i64

RAY: Final = 0
CHOPPER: Final = 1
SPRAY: Final = 2
PUSH: Final = 3
NO_TOOL: Final = -1
TOOLS: Final = ["ray", "chopper", "spray", "push"]
TOOL_NUMBERS: Final = {name: tool for tool, name in enumerate(TOOLS)}

# In the order that they come off a Tool space.
PURPLE: Final = 0
YELLOW: Final = 1
COLOURS: Final = ["purple", "yellow"]
FULL_STACK: Final = 2

MOST_OF_A_COLOUR: Final = 120  # so that no count outgrows its byte


def token(colour: i64, tool: i64) -> i64:
    """A pile of one."""
    return 1 << (32 * colour + 8 * tool)


def count(pile: i64, colour: i64, tool: i64) -> i64:
    return (pile >> (32 * colour + 8 * tool)) & 0xFF


def count_tool(pile: i64, tool: i64) -> i64:
    return count(pile, PURPLE, tool) + count(pile, YELLOW, tool)


def count_colour(pile: i64, colour: i64) -> i64:
    rays, choppers = count(pile, colour, RAY), count(pile, colour, CHOPPER)
    return rays + choppers + count(pile, colour, SPRAY) + count(pile, colour, PUSH)


def has(pile: i64, tool: i64) -> bool:
    return count_tool(pile, tool) > 0


def tools_in(pile: i64, colour: i64) -> list[str]:
    """The tool on each of a pile's tokens of one colour."""
    return [name for tool, name in enumerate(TOOLS) for _ in range(count(pile, colour, tool))]
