"""The author's profile (docs/profile.md). It imports neither numpy nor the engine."""

from paraphraser_gui.knowledge.profile.profile import Profile
from paraphraser_gui.knowledge.profile.records import (
    ACCEPT,
    ALTERNATIVE,
    BANNED,
    ENTRY_KINDS,
    FROZEN,
    KEEP,
    NEVER,
    PAIR,
    PAIR_JOINT,
    TEXT,
    Collocation,
    Entry,
    Item,
    LearnedRule,
    Source,
    Vote,
    tidied,
)
from paraphraser_gui.knowledge.profile.store import ProfileError

__all__ = [
    "ACCEPT",
    "ALTERNATIVE",
    "BANNED",
    "ENTRY_KINDS",
    "FROZEN",
    "KEEP",
    "NEVER",
    "PAIR",
    "PAIR_JOINT",
    "TEXT",
    "Collocation",
    "Entry",
    "Item",
    "LearnedRule",
    "Profile",
    "ProfileError",
    "Source",
    "Vote",
    "tidied",
]
