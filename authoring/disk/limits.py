"""The largest inputs that Spinsheet accepts. Anything larger is refused before memory runs out."""

FILE_BYTES = 32 * 1024 * 1024
WORKSHEET_CELLS = 2_000_000
PICTURE_PIXELS = 64_000_000
# What a shared set's ZIP file may contain, once unpacked.
SHARED_BYTES = 2 * FILE_BYTES
SHARED_FILES = 2_000
PUZZLES = 200_000
NESTING = 32
VALUE_LENGTH = 500
BOARD_ROWS = 10
ROW_WINDOWS = 30
# More than the largest set can hold: every puzzle in the long form, placed by hand.
YAML_VALUES = PUZZLES * (BOARD_ROWS + 8)
