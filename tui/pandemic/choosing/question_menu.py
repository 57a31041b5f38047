"""A question as a menu at the foot of the screen, which leaves the map in view."""

from collections.abc import Callable

from core.pandemic.world import City
from tui.app.art.shapes import muted
from tui.app.widgets.menu import Menu
from tui.pandemic.choosing.questions import Answer, Ask, Question
from tui.pandemic.drawing import marks


class QuestionMenu(Menu[Answer]):
    DEFAULT_CSS = "QuestionMenu > #box { width: 80; }"

    def __init__(
        self, question: Question, then: Callable[[Answer], object], point: Callable[[City], object]
    ) -> None:
        super().__init__(
            question.title,
            question.items,
            then,
            note=question.note,
            search=question.search,
            highlighted=self._look_at,
            low=True,
        )
        self._question, self._point = question, point

    def _look_at(self, answer: Answer) -> None:
        if isinstance(answer, Ask) and answer.city:
            self._point(answer.city)
            if preview := self._question.preview:
                remark = muted(preview(answer.city))
                self.heading.update(marks.spaced([self._question.title, remark], "  "))
