"""One value that a person edits: its undo stack, and the draft that it is kept as."""

from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from lusoria.ui.drafts import Draft

Value = TypeVar("Value")
_MOST_UNDONE = 200


@dataclass(frozen=True)
class Document(Generic[Value]):
    value: Value
    draft: Draft
    """As it was last stored. Until then it has no key."""
    past: tuple[Value, ...] = ()
    future: tuple[Value, ...] = ()

    def edited(self, value: Value, continues: bool = False) -> Self:
        """With `continues` the change joins the last step, as the rest of a stroke or word does."""
        past = self.past if continues and self.past else (*self.past, self.value)
        return replace(self, value=value, past=past[-_MOST_UNDONE:], future=())

    def undone(self) -> Self:
        if not self.past:
            return self
        future = (*self.future, self.value)
        return replace(self, value=self.past[-1], past=self.past[:-1], future=future)

    def redone(self) -> Self:
        if not self.future:
            return self
        past = (*self.past, self.value)
        return replace(self, value=self.future[-1], past=past, future=self.future[:-1])
