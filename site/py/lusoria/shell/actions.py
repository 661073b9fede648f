"""What the shell's own controls do. `ui.actions.Common` has those that a screen may draw too."""

from enum import StrEnum


class AppAction(StrEnum):
    """Works on every screen."""

    READ = "shell:read"
    CORRECT = "shell:correct"
    REREAD = "shell:reread"
    RESUME = "shell:resume"
    RETRY = "shell:retry"
    SEND_AGAIN = "shell:send-again"
    DELETE = "shell:delete"
    RESTORE = "shell:restore"
    BACKUP = "shell:backup"
    DISMISS = "shell:dismiss"
    CLOSE = "shell:close"
    MENU = "shell:menu"
    SETTINGS = "shell:settings"
    SET = "shell:set"


class TableAction(StrEnum):
    """Works wherever there is a board."""

    RULES = "shell:rules"
    REPLAY_BAR = "shell:replay-bar"


class ShareAction(StrEnum):
    CHOOSE = "shell:choose"
    COPY = "shell:copy"
    COPY_IFRAME = "shell:copy-iframe"
    SEND = "shell:send"
    SCANNED = "shell:scanned"
    COPY_PICTURE = "shell:copy-picture"
    SAVE_PICTURE = "shell:save-picture"
    SEND_PICTURE = "shell:send-picture"
    EXPORT = "shell:export"
    COPY_EXPORT = "shell:copy-export"


class ReplayAction(StrEnum):
    UNDO = "replay:undo"
    REDO = "replay:redo"
    BACK = "replay:back"
    """Goes where Undo would, but only to look."""
    SEEK = "replay:seek"
    SPEED = "replay:speed"
    PLAY_ON = "replay:play-on"


class ListAction(StrEnum):
    """Among the player's games."""

    FILTER = "filter"
    PICTURE = "picture"
    IMPORT = "import"
