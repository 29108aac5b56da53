"""Compiles ahead what every start would otherwise compile. The build runs it inside Pyodide."""

import importlib
import marshal
import pkgutil
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from one_file import stand_ins

# Loaded only when they are first used, but then somebody is waiting.
_LATER = ("chardet", "xlrd", "pyphen", "encodings.cp1252", "encodings.utf_8_sig")
# Of the standard library, what only a console, a network or a test has any use for.
_NOT_NEEDED = (
    *("_pyrepl/", "pydoc", "unittest/", "doctest", "pdb.", "bdb.", "optparse.", "pickletools."),
    *("xmlrpc/", "wsgiref/", "multiprocessing/", "imaplib.", "smtplib.", "ftplib.", "mailbox."),
)


def compile_ahead(packages: str, standard_library: str) -> None:
    """Replace the source of each module that Spinsheet imports with its bytecode."""
    sys.dont_write_bytecode = True
    stand_ins.install()
    ours = pkgutil.walk_packages([f"{packages}/authoring"], "authoring.")
    for name in (*(module.name for module in ours), *_LATER, "one_file.start"):
        importlib.import_module(name)
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

    for path in Path(packages).rglob("*.py"):
        if str(path) in used:
            path.with_suffix(".pyc").write_bytes(_bytecode(path.read_bytes(), str(path)))
            path.unlink()

    original = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(original) as old, zipfile.ZipFile(standard_library, "w") as new:
        for name in old.namelist():
            if (where := f"{original}/{name}") in used:
                new.writestr(zipfile.ZipInfo(f"{name}c"), _bytecode(old.read(name), where))
            elif not name.startswith(_NOT_NEEDED):
                new.writestr(zipfile.ZipInfo(name), old.read(name))


def _bytecode(source: bytes, name: str) -> bytes:
    """Compile a module into the contents of a .pyc file."""
    # Docstrings are of no use in the file, whose size is limited. But Pyodide reads its own, and
    # the libraries need their asserts, which would go too.
    is_standard = ".zip/" in name and "pyodide" not in name
    optimize = 2 if is_standard or "/authoring/" in name else 0
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    # The header's flags, time and size are all zero: there is no source to be newer.
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
