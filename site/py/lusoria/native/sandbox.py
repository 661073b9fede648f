"""Confines this process for good, with Linux's Landlock for files and seccomp for all else.

Everything is refused but what is listed here. Call `enter` before any thread starts.
"""

import ctypes
import errno
import os
import signal
import site
import struct
import sys
from _socket import gaierror, socket
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from lusoria.core.errors import quote

MEMORY_BYTES = 1024**3
SCRATCH_BYTES = 64 * 1024**2
_OPEN_FILES = 64
_LUSORIA = Path(__file__).resolve().parents[1]
_SYSTEM = (
    "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/usr/share/zoneinfo",
    "/etc/ld.so.cache", "/dev/urandom",
)  # fmt: skip

# From linux/prctl.h and linux/landlock.h. Landlock's calls have one number on every processor.
_SET_PDEATHSIG, _SET_NO_NEW_PRIVS = 1, 38
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_WRITE_FILE, _READ_FILE, _READ_DIR, _TRUNCATE = 1 << 1, 1 << 2, 1 << 3, 1 << 14
_READ = _READ_FILE | _READ_DIR
_MAKE_MOVE_AND_REMOVE = 1 << 4 | 1 << 5 | 1 << 7 | 1 << 8 | 1 << 13

# From seccomp.h and linux/sched.h.
_ALLOW, _FAIL_WITH, _MASKED_EQUAL, _CLONE_THREAD = 0x7FFF0000, 0x50000, 7, 0x10000
_HARMLESS_CALLS = """
    read write readv writev pread64 pwrite64 lseek close dup dup2 dup3 pipe pipe2 fsync fdatasync
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64
    getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 ftruncate
    brk mmap munmap mremap mprotect madvise futex set_robust_list rseq sched_yield getrandom
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend sigaltstack restart_syscall pause
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage
    setitimer getitimer alarm poll ppoll select pselect6 eventfd2 epoll_create1 epoll_ctl
    epoll_wait epoll_pwait sendto recvfrom getsockname uname sysinfo sched_getaffinity
    getpid getppid gettid getuid geteuid getgid getegid exit exit_group
"""


class Unconfined(Exception):
    """Why there is no sandbox."""


def enter(readable: Sequence[str], of_lusoria: Sequence[str]) -> None:
    """From now on it writes only in the current folder, and reads Python and these paths too."""
    if sys.platform != "linux":
        raise Unconfined("it needs Linux")
    import resource

    libc = ctypes.CDLL(None, use_errno=True)
    libc.prctl(_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    libc.prctl(_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    for limit, most in (
        (resource.RLIMIT_AS, MEMORY_BYTES),
        (resource.RLIMIT_FSIZE, SCRATCH_BYTES),
        (resource.RLIMIT_NOFILE, _OPEN_FILES),
        (resource.RLIMIT_CORE, 0),
    ):
        with suppress(ValueError):  # It is lower already.
            resource.setrlimit(limit, (most, most))
    rights = [(".", _READ | _WRITE_FILE | _TRUNCATE | _MAKE_MOVE_AND_REMOVE)]
    rights += [(os.devnull, _READ | _WRITE_FILE), (str(_LUSORIA), _READ_DIR)]
    rights += [(path, _READ) for path in (*readable, *of_lusoria)]
    _limit_files(libc, [*rights, *_libraries()])
    _limit_calls()
    prove()


def prove() -> None:
    """Raises `Unconfined` unless each kind of thing that must be refused is refused."""
    attempts: dict[str, Callable[[], object]] = {
        "read other files": lambda: list(Path("..").iterdir()),
        "write other files": lambda: os.close(os.open("..", os.O_TMPFILE | os.O_WRONLY)),
        "open a connection": lambda: socket().close(),
        "signal the referee": lambda: os.kill(os.getppid(), 0),
        "start a process": lambda: os.fork() or os._exit(0),
    }
    for what, attempt in attempts.items():
        with suppress(PermissionError):
            attempt()
            raise Unconfined(f"a bot could still {what}")


def explain(error: BaseException) -> str:
    """In plain words, where the sandbox is the cause of `error` or of what led to it."""
    for each in (error, error.__context__):
        match each:
            case MemoryError() | OSError(errno=errno.ENOMEM):
                return f"It needed more than the limit of {MEMORY_BYTES >> 30} GB of memory."
            case OSError(errno=errno.EFBIG):
                return f"It wrote more than the limit of {SCRATCH_BYTES >> 20} MB."
            case PermissionError(filename=str(path)) if Path(path).is_relative_to(_LUSORIA):
                return f"It reached for our {Path(path).name}, against the house rule."
            case PermissionError(filename=str(path)) | FileNotFoundError(filename=str(path)):
                return (
                    f"The sandbox gives it no {quote(path, 100)}: a bot reads only Python and its "
                    "own NAME/ folder, writes only in its current folder, and runs no program."
                )
            case PermissionError() | gaierror():
                return "The sandbox lets a bot open no connection, and start or touch no process."
    return ""


def _libraries() -> Iterator[tuple[str, int]]:
    """Python and the installed packages, without Lusoria."""
    own = (f"{prefix}/lib" for prefix in (sys.base_prefix, sys.prefix))
    packages = (*site.getsitepackages(), site.getusersitepackages())
    for root in {Path(each).resolve() for each in (*_SYSTEM, *own, *packages)}:
        while root in _LUSORIA.parents:
            # A right holds for all that is beneath it, so it is given to each neighbour instead.
            yield str(root), _READ_DIR
            inner = root / _LUSORIA.relative_to(root).parts[0]
            with os.scandir(root) as entries:
                beside = [each.path for each in entries if not each.is_symlink()]
            yield from ((path, _READ) for path in beside if path != str(inner))
            root = inner
        if root != _LUSORIA:
            yield str(root), _READ


def _limit_files(libc: ctypes.CDLL, rights: Sequence[tuple[str, int]]) -> None:
    def call(*arguments: int | bytes) -> int:
        result = libc.syscall(*(ctypes.c_long(a) if isinstance(a, int) else a for a in arguments))
        if result < 0:
            raise Unconfined(f"it needs Landlock, of Linux 5.13: {os.strerror(ctypes.get_errno())}")
        return int(result)

    version = call(_CREATE_RULESET, 0, 0, 1)
    known = (1 << 12 + min(version, 3)) - 1  # Versions 2 and 3 each added a right.
    rules = call(_CREATE_RULESET, struct.pack("Q", known), 8, 0)
    for path, right in rights:
        with suppress(OSError):
            opened = os.open(path, os.O_PATH)
            if granted := right & (known if Path(path).is_dir() else _READ_FILE | _WRITE_FILE):
                call(_ADD_RULE, rules, 1, struct.pack("=Qi", granted, opened), 0)
            os.close(opened)
    call(_RESTRICT_SELF, rules, 0)
    os.close(rules)


def _allowed_calls() -> Iterator[tuple[str, *tuple[tuple[int, int, int], ...]]]:
    """Each with its conditions: an argument's number, a mask, and what must be under the mask."""
    import fcntl
    import termios
    from _socket import AF_UNIX, SOCK_STREAM

    whole = 2**64 - 1
    yield from ((name,) for name in _HARMLESS_CALLS.split())
    for name, flags in (("open", 1), ("openat", 2)):
        # Before Linux 6.2, Landlock lets a file that is opened for reading be emptied.
        yield name, (flags, os.O_TRUNC, 0)
        yield from ((name, (flags, os.O_ACCMODE, mode)) for mode in (os.O_WRONLY, os.O_RDWR))
    yield "clone", (0, _CLONE_THREAD, _CLONE_THREAD)
    yield from ((name, (0, whole, os.getpid())) for name in ("kill", "tgkill"))
    yield "prlimit64", (0, whole, 0), (2, whole, 0)
    yield "socketpair", (0, whole, AF_UNIX), (1, 0xF, SOCK_STREAM)  # For asyncio.
    yield from (("ioctl", (1, whole, each)) for each in (termios.FIOCLEX, termios.FIONBIO))
    for command in ("DUPFD_CLOEXEC", "GETFD", "SETFD", "GETFL", "SETFL", "GETLK", "SETLK"):
        yield "fcntl", (1, whole, getattr(fcntl, f"F_{command}"))


def _limit_calls() -> None:
    try:
        seccomp = ctypes.CDLL("libseccomp.so.2")
    except OSError:
        raise Unconfined("it needs the system's package libseccomp") from None
    seccomp.seccomp_init.restype = ctypes.c_void_p
    rules = ctypes.c_void_p(seccomp.seccomp_init(_FAIL_WITH | errno.EPERM))

    def add(action: int, name: str, *conditions: tuple[int, int, int]) -> None:
        number = seccomp.seccomp_syscall_resolve_name(name.encode())
        packed = (struct.pack("IIQQ", at, _MASKED_EQUAL, *test) for at, *test in conditions)
        seccomp.seccomp_rule_add_array(rules, action, number, len(conditions), b"".join(packed))

    for allowed in _allowed_calls():
        add(_ALLOW, *allowed)
    # A filter cannot read this one's flags. When it seems not to exist, threads start by `clone`.
    add(_FAIL_WITH | errno.ENOSYS, "clone3")
    if seccomp.seccomp_load(rules):
        raise Unconfined("it needs seccomp, which this system refuses")
