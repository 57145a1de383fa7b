import argparse
from pathlib import Path

from tmclean_gui.maintenance.manual.page import checks_page

parser = argparse.ArgumentParser(description="Write the manual page of the checks.")
parser.add_argument("page", type=Path, help="docs/checks.md in a checkout")
parser.parse_args().page.write_text(checks_page(), encoding="utf-8", newline="\n")
