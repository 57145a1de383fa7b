import os
import subprocess
import sys
from pathlib import Path

import contents
import for_linux
import for_macos
import for_windows
import icons
import product
import pytest
from PySide6.QtGui import QImage


@pytest.fixture
def commands(monkeypatch, tmp_path):
    """What the build would run, in a dist folder that holds a stand-in for the bundle."""
    ran = []
    for module in (product, for_linux, for_macos, for_windows):
        monkeypatch.setattr(module, "DIST", tmp_path)
        monkeypatch.setattr(module, "BUILD", tmp_path, raising=False)
    for name in ("WINDOWS_CERTIFICATE_THUMBPRINT", "MACOS_SIGNING_IDENTITY", "MACOS_NOTARY_PROFILE"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "TMClean").mkdir()
    (tmp_path / "TMClean" / "tmclean.exe").touch()
    monkeypatch.setattr(product.platform, "machine", lambda: "AMD64")

    def run(command, check):
        ran.append([Path(part).name if isinstance(part, Path) else part for part in command])
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(for_windows, "_makensis", lambda: "makensis")
    return ran


def test_the_bundle_gets_subcommands_and_every_resource_folder():
    assert {"tmclean_gui.cli.check", "tmclean_gui.ui.self_test"} <= set(contents.own_modules())
    places = {Path(source).name: Path(place).as_posix() for source, place in contents.own_data()}
    shipped = {folder.name for folder in (product.ROOT / "resources").iterdir() if folder.is_dir()} - {"recipes"}
    assert {name: places.get(name) for name in shipped} == {name: f"tmclean_gui/resources/{name}" for name in shipped}
    assert (places["docs"], places["README.md"]) == ("tmclean_gui/docs", "tmclean_gui")


@pytest.mark.parametrize(
    ("place", "is_used"),
    [
        ("PySide6/Qt/lib/libQt6Widgets.so.6", True),
        ("PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("PySide6/Qt6Svg.dll", True),
        ("PySide6/Qt6Qml.dll", False),
        ("PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus", True),
        ("PySide6/Qt/lib/QtNetwork.framework/Versions/A/QtNetwork", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/plugins/styles/libqmacstyle.dylib", True),
        ("PySide6/plugins/imageformats/qpdf.dll", False),
        ("spylls/hunspell/data/en/en_US.dic", False),
        ("ctranslate2/cudnn64_9.dll", False),
        ("ctranslate2/ctranslate2.dll", True),
    ],
)
def test_what_is_kept_out(place, is_used):
    assert contents.is_used(place) == is_used


def test_a_link_goes_with_the_library_that_it_points_to():
    links = [(f"libQt6{name}.so.6", f"PySide6/Qt/lib/libQt6{name}.so.6", "SYMLINK") for name in ("Gui", "Qml")]
    assert contents.without_unused(links) == links[:1]


def test_only_translation_formats_are_offered_under_open_with():
    assert {"tmx", "xlf", "sdlxliff", "sdltm"} <= set(product.OPEN_WITH)
    assert not {"txt", "zip", "gz", "xlsx", "*"} & set(product.OPEN_WITH)


@pytest.mark.parametrize(("icon", "kind"), [(icons.windows_icon, "ico"), (icons.macos_icon, "icns")])
def test_the_icons_can_be_read(qapp, icon, kind):
    picture = QImage.fromData(icon(), kind)
    assert picture.pixelColor(picture.width() // 2, picture.height() // 8).name() == "#1f5fa8"


def test_windows_is_signed_only_with_a_certificate(commands, monkeypatch):
    for_windows.packages(product.Order())
    assert "signtool" not in str(commands)
    monkeypatch.setenv("WINDOWS_CERTIFICATE_THUMBPRINT", "ABC")
    for_windows.packages(product.Order())
    programs, installer = commands[1:]
    assert (programs[:4], programs[-1]) == (["signtool", "sign", "/sha1", "ABC"], "tmclean.exe")
    assert any(argument.startswith("-DSIGN=signtool sign /sha1 ABC") for argument in installer)


@pytest.mark.skipif(sys.platform == "win32", reason="It makes a symbolic link.")
def test_macos_is_signed_and_notarized_only_with_credentials(commands, monkeypatch):
    for_macos.packages(product.Order())
    assert [command[0] for command in commands] == ["ditto", "hdiutil"]
    commands.clear()
    monkeypatch.setenv("MACOS_SIGNING_IDENTITY", "ABC")
    monkeypatch.setenv("MACOS_NOTARY_PROFILE", "profile")
    for_macos.packages(product.Order())
    tools = [command[1] if command[0] == "xcrun" else command[0] for command in commands]
    assert tools == ["ditto", "notarytool", "stapler", "ditto", "hdiutil", "codesign", "notarytool", "stapler"]


def test_the_oldest_macos_is_that_of_the_most_demanding_wheel():
    wheels = ["Tag: py3-none-any", "Tag: cp312-macosx_10_9_x86_64\nTag: cp312-macosx_14_0_arm64", "macosx_12_0_arm64"]
    assert for_macos.oldest_system(wheels) == "12.0"


@pytest.mark.skipif(sys.platform != "linux", reason="It is a script for Linux desktops.")
def test_the_linux_menu_entry_is_added_and_removed(commands, tmp_path):
    for_linux.packages(product.Order(quick=True))
    script, data = tmp_path / "TMClean" / "add-to-menu", tmp_path / "share"
    environment = os.environ | {"XDG_DATA_HOME": str(data)}
    assert subprocess.call([script], env=environment) == 0
    assert f'Exec="{script.parent}/tmclean" %F' in (data / "applications" / "tmclean.desktop").read_text()
    assert 'pattern="*.tmx"' in (data / "mime" / "packages" / "tmclean.xml").read_text()
    assert subprocess.call([script, "--remove"], env=environment) == 0
    assert not list(data.rglob("tmclean.*"))
