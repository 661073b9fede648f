"""Which things are joined to which, as a maze is carved or a tree is spanned."""


class DisjointSets:
    """Disjoint sets of the numbers below `size`."""

    def __init__(self, size: int) -> None:
        self._leader = list(range(size))

    def join(self, one: int, other: int) -> bool:
        """Merge the two groups. False if they were one already."""
        leader = self._leader
        while leader[one] != one:
            leader[one] = leader[leader[one]]
            one = leader[one]
        while leader[other] != other:
            leader[other] = leader[leader[other]]
            other = leader[other]
        leader[one] = other
        return one != other
