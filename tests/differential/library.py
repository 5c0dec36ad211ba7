"""A build of libhstego, through ctypes."""
from ctypes import CDLL, CFUNCTYPE, byref, c_char_p, c_size_t, c_void_p, create_string_buffer, memmove, string_at
from random import Random
from typing import Any, NamedTuple

FORMATS = ("rods", "pegs", "word", "json", "art")
RAW, NUMBERED, SHEET = 0, 3, 4
Keys = tuple[bytes, bytes]  # one's own secret key, and the other's public one


class Result(NamedTuple):
    output: bytes | None
    error: str


class Library:
    def __init__(self, path: str) -> None:
        self.lib = CDLL(path)
        self.lib.hstego_new.restype = self.lib.hstego_error.restype = c_void_p
        self.lib.hstego_report_text.restype = c_char_p
        self.random_source: Any = None

    def seed(self, random: Random) -> None:
        """Makes libsodium draw from `random`, so that sealed notes are the same in every run."""
        fill = CFUNCTYPE(None, c_void_p, c_size_t)(lambda to, size: memmove(to, random.randbytes(size), size))
        self.random_source = fill, (type(fill) * 6)(*[type(fill)()] * 4, fill)
        self.lib.randombytes_set_implementation(self.random_source[1])

    def new_keys(self) -> Keys:
        handle, secret, public = c_void_p(self.lib.hstego_new()), create_string_buffer(75), create_string_buffer(63)
        self.lib.hstego_keygen(handle, secret, public)
        self.lib.hstego_free(handle)
        return secret.value, public.value

    def run(self, function: str, data: bytes, settings: list[tuple[Any, ...]]) -> Result:
        """Calls hstego_FUNCTION_buffer. Each setting is a NAME of hstego_set_NAME, and its arguments."""
        handle, output, size = c_void_p(self.lib.hstego_new()), c_void_p(), c_size_t()
        try:
            for name, *arguments in settings:
                getattr(self.lib, "hstego_set_" + name)(handle, *arguments)
            call = getattr(self.lib, f"hstego_{function}_buffer")
            if call(handle, data, c_size_t(len(data)), byref(output), byref(size)) == 0:
                return Result(string_at(output, size.value), "")
            text = self.lib.hstego_report_text(c_void_p(self.lib.hstego_error(handle)))
            return Result(None, text.decode(errors="replace"))
        finally:
            self.lib.hstego_free(handle)
