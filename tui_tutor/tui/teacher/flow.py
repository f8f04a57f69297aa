"""A lesson's flow as a tree, from which its author can go to any step."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual.widget import Widget
from textual.widgets import Tree
from textual.widgets.tree import TreeNode

from tui_tutor.authoring.flow_graph import flow_tree
from tui_tutor.course.lesson import Lesson
from tui_tutor.document.layout import Layout
from tui_tutor.locale.messages import Message
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.learner_app import LearnerApp
from tui_tutor.tui.screens.base import BACK, TutorScreen


class FlowTree(Tree[str]):
    """A node's data is the key of its step. The cursor passes over those that have none."""

    BINDINGS: ClassVar[Keys] = [
        key("up", "to_step(-1)", "↑↓", Message("keys.choose")),
        key("k", "to_step(-1)"),
        key("down j", "to_step(1)"),
        key("enter", "select_cursor", "enter", Message("dashboard.go-to-step")),
    ]
    app: LearnerApp

    def __init__(self) -> None:
        super().__init__("")
        self.show_root, self.guide_depth, self.auto_expand = False, 2, False

    def render_label(self, node: TreeNode[str], base_style: Style, style: Style) -> Text:
        label = self.app.styled([[(str(node.label), "text" if node.data else "accent")]])
        label.stylize(style)
        return label

    def action_to_step(self, direction: int) -> None:
        lines = self.last_line + 1
        nodes = (self.get_node_at_line((self.cursor_line + direction * n) % lines) for n in range(1, lines + 1))
        self.move_cursor(next((node for node in nodes if node and node.data), None))


class FlowScreen(TutorScreen):
    BINDINGS: ClassVar[Keys] = [BACK]

    def __init__(self, lesson: Lesson, current: str, go_to: Callable[[str], None]) -> None:
        super().__init__(Message("dashboard.flow-title"))
        self._tree_lines, self._current, self._go_to = flow_tree(lesson), current, go_to
        self.flow = FlowTree()

    def compose_body(self) -> Iterable[Widget]:
        yield self.flow

    def on_mount(self) -> None:
        ancestors = [(-1, self.flow.root)]
        for step, line in self._tree_lines:
            label = line.lstrip(" │├└")
            indent = len(line) - len(label)
            ancestors = [(depth, node) for depth, node in ancestors if depth < indent]
            node = ancestors[-1][1].add(Text(self.app.say(label)), step, expand=True, allow_expand=False)
            ancestors += [(indent, node)] if step or not indent else []
        self.flow.root.expand()
        self.flow.cursor_line = min(self.flow.last_line, [step for step, _ in self._tree_lines].index(self._current))

    def draw(self, layout: Layout, height: int) -> None:
        self.flow.styles.height = height - 1
        self.set_focus(self.flow)

    def on_tree_node_selected(self, event: Tree.NodeSelected[str]) -> None:
        if event.node.data:
            self.app.call_later(self._go_to, event.node.data)
