"""The parser's moves: arc-eager, in the non-monotonic form that spaCy trains (Honnibal and Johnson 2015)."""

SHIFT, REDUCE, LEFT, RIGHT, BREAK = range(5)
NOTHING = -1
ROOT = "ROOT"
_LIFTED = "||"  # "pobj||prep" was moved up the tree, away from a prep, so that no arcs cross


class Configuration:
    """One sentence, partly parsed."""

    def __init__(self, length: int) -> None:
        self._heads = list(range(length))
        self._relations = [ROOT] * length
        # Both have their first word last, over a floor that saves checking their length.
        self._stack = [NOTHING] * 3
        self._buffer = [NOTHING] * 2 + self._heads[::-1]
        self._leftmost = [NOTHING] * (length + 1)
        self._rights = [[NOTHING] for _ in range(length + 1)]
        self._put_back: set[int] = set()
        self._sentence_starts = {0}

    @property
    def is_final(self) -> bool:
        return self._stack[-1] == self._buffer[-1] == NOTHING

    def context(self) -> tuple[int, ...]:
        """The tokens that the network looks at."""
        stack, top, front = self._stack, self._stack[-1], self._buffer[-1]
        children = self._leftmost[front], self._leftmost[top], self._rights[top][-1]
        return front, self._buffer[-2], top, stack[-2], stack[-3], *children

    def allowed(self) -> tuple[bool, ...]:
        """For each kind of move."""
        front, second, has_top = self._buffer[-1], self._buffer[-2], self._stack[-1] != NOTHING
        may_attach = has_top and front != NOTHING and front not in self._sentence_starts
        may_shift = not has_top or (may_attach and second != NOTHING and front not in self._put_back)
        may_break = second == front + 1 and second not in self._sentence_starts
        return may_shift, has_top, may_attach, may_attach, may_break

    def make(self, move: int, relation: str) -> None:
        top, front = self._stack[-1], self._buffer[-1]
        if move == SHIFT:
            self._stack.append(self._buffer.pop())
        elif move == RIGHT:
            self._heads[front], self._relations[front] = top, relation
            self._rights[top].append(front)
            self._stack.append(self._buffer.pop())
        elif move == LEFT:
            if self._heads[top] != top:
                self._rights[self._heads[top]].pop()
            self._heads[top], self._relations[top] = front, relation
            self._leftmost[front] = self._stack.pop()
            self._put_back.discard(front)
        elif move == REDUCE:
            self._stack.pop()
            if self._heads[top] == top and self._stack[-1] != NOTHING:
                self._buffer.append(top)
                self._put_back.add(top)
        else:
            self._sentence_starts.add(self._buffer[-2])

    def tree(self) -> tuple[list[int], list[str]]:
        """Each token's head and relation."""
        for token, relation in enumerate(self._relations):
            if _LIFTED in relation:
                own, _, of_head = relation.partition(_LIFTED)
                self._heads[token], self._relations[token] = self._lowered(token, of_head), own
        return self._heads, self._relations

    def _lowered(self, token: int, relation: str) -> int:
        """The nearest word under the token's head that has the relation."""
        queue = [self._heads[token]]
        for parent in queue:
            for child, head in enumerate(self._heads):
                if head == parent and child not in (parent, token):
                    if self._relations[child] == relation:
                        return child
                    queue.append(child)
        return queue[0]
