"""A private X server, whose pixels are read from the file that it keeps them in."""
import mmap
import os
import struct
import subprocess
import zlib

WIDTH, HEIGHT = 360, 640
# The foot of the table, where the latest entry is written.
STRIP = 70


class Screen:
    def __init__(self, folder):
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", folder,
             "-screen", "0", f"{WIDTH}x{HEIGHT}x24"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        display = ":" + str(int(self.server.stdout.readline()))
        self.environment = dict(os.environ, DISPLAY=display, QT_QPA_PLATFORM="xcb", QT_QUICK_BACKEND="software")
        with open(os.path.join(folder, "Xvfb_screen0"), "rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        # The thirteenth number of an XWD header is the length of a row.
        self.row = struct.unpack_from(">I", self.pixels, 48)[0]
        self.xdotool("mousemove", "0", "0").wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.server.terminate()
        self.server.wait()

    def strip(self):
        return zlib.crc32(self.pixels[-STRIP * self.row:])

    def xdotool(self, *arguments):
        return subprocess.Popen(["xdotool", *arguments], env=self.environment, stdout=subprocess.DEVNULL,
                                stderr=subprocess.DEVNULL)

    def focus(self):
        """Does what a window manager would. False if there is no window yet."""
        return self.xdotool("search", "--onlyvisible", "--name", "^Croupier$", "windowfocus").wait() == 0
